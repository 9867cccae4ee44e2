import type { Intent } from '../engine/entry.ts';
import type { Id } from '../engine/records.ts';
import { Refusal } from '../engine/refusal.ts';
import { companionChoice } from './companion.ts';
import { view } from '../table/fold.ts';
import { offers } from '../table/offers.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { mcOf, presentSeats, viewerOf, type State } from '../table/state.ts';
import { together } from '../story/scenes/scene-rules.ts';
import { nextTurn, type Situation, type Storyteller } from '../story/storyteller/storyteller.ts';

/** One action by the storyteller, or by a bot companion. */
export interface Play {
  readonly seat: Id;
  readonly intents: readonly Intent[];
}

function companionPlay(rules: Ruleset, { view: state, random }: Situation): Play | undefined {
  const seats = presentSeats(state.table);
  if (hasOops(state)) return undefined;
  // People have first pick of the heroes.
  const begun = rules.cast(state.game).some(({ seat }) => state.table.seats[seat]?.bot === false);
  for (const bot of seats.filter(({ bot, role }) => bot && role === 'player')) {
    const viewer = viewerOf(bot);
    const seen = view(rules, state, viewer);
    const offered = offers(rules, seen, viewer);
    const choice = rules.bot
      ? rules.bot(seen, viewer, offered, random)
      : begun && companionChoice(random, offered, false);
    if (choice) return { seat: bot.id, intents: [choice.intent] };
  }
  return undefined;
}

/** What happens next at a storyteller's table with no person's tap, if anything. */
export function nextPlay(rules: Ruleset, storyteller: Storyteller, situation: Situation): Play | undefined {
  const intents = nextTurn(storyteller, situation);
  const seat = mcOf(situation.view.table)?.id;
  return seat && intents.length > 0 ? { seat, intents } : companionPlay(rules, situation);
}

/**
 * What `decide` makes of a play as one intent, without any part that the rules refuse. Anybody may have written the
 * adventure, and a cue that does not fit the table must not stop the story. `decide` must change nothing.
 */
export function allowedPart<T extends object>(
  { intents }: Play,
  decide: (intent: Intent) => T,
): T | undefined {
  let decided: T | undefined;
  const passes = (some: readonly Intent[]): boolean => {
    try {
      decided = decide(together(some));
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  if (passes(intents)) return decided;
  const kept: Intent[] = [];
  for (const intent of intents) if (passes([...kept, intent])) kept.push(intent);
  return decided;
}

export function hasOops({ table }: State): boolean {
  return presentSeats(table).some(({ signal }) => signal === 'oops');
}
