import type { Viewer } from '../../engine/audience.ts';
import type { Offer } from '../../engine/offer.ts';
import type { ById, Id } from '../../engine/records.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Waiting } from '../../table/ruleset.ts';
import type { Seat } from '../../table/state.ts';
import type { Option } from '../../play/option.ts';
import type { Words } from '../pbta/prompts.ts';

/** A choice that interrupts an action. `rest` is all that the action still has to do, as plain data. */
export interface Reaction<Rest = unknown> {
  readonly id: Id;
  /** The combatant who may react. */
  readonly who: Id;
  readonly rest: Rest;
}

export type ReactionOption<Does = unknown> = Option<Does> & Pick<Offer, 'odds' | 'modifiers'>;

/** How a game puts a reaction to its owner. The same answers are drawn on screen and checked by the rules. */
export interface Asking<Does = unknown> {
  /** Null when the combatant is the GM's. */
  readonly seat: Id | null;
  readonly words: Words;
  readonly options: readonly ReactionOption<Does>[];
  /** Spends nothing and is always there, so that the GM can carry on for a player who is away. */
  readonly wayOut: ReactionOption<Does>;
}

type Asked = Pick<Reaction, 'id' | 'who'>;

export function waitingFor({ id, who }: Asked, { seat, words: [question, status] }: Asking): Waiting {
  return { prompt: id, character: who, on: seat === null ? 'mc' : 'player', question, status };
}

export function reactionOffers({ id, who }: Asked, asking: Asking, viewer: Viewer): Offer[] {
  if (viewer.role !== 'mc' && (viewer.role !== 'player' || viewer.seat !== asking.seat)) return [];
  return [...asking.options, asking.wayOut].map(({ id: option, does: _, ...shown }) => ({
    ...shown,
    group: 'answer',
    character: who,
    prompt: id,
    intent: { type: 'answer', prompt: id, option },
  }));
}

/** An answer names its prompt, so a doubled tap finds it gone. */
export function openReaction<Open extends Asked>(prompts: ById<Open>, id: Id): Open {
  return prompts[id] ?? refuse('stale-prompt', 'That choice has been made already.');
}

export function reactionChosen<Does>(asking: Asking<Does>, actor: Seat, option: string): Does {
  if (actor.role !== 'mc' && actor.id !== asking.seat)
    refuse('not-allowed', 'That choice is someone else’s.');
  const found = [...asking.options, asking.wayOut].find(({ id }) => id === option);
  return found ? found.does : refuse('bad-option', 'That is not one of the choices just now.');
}
