import { totalOf, type Modifier } from '../../engine/modifier.ts';
import type { Offer } from '../../engine/offer.ts';
import { drop, type ById, type Id } from '../../engine/records.ts';
import { signed } from '../../engine/words.ts';
import { closeWhere, type Asked, type Closing, type Holding } from '../../play/asking.ts';
import { requestWords } from '../../play/narration.ts';
import { option, stating } from '../../play/option.ts';
import type { Asking, Choice } from '../../play/prompts.ts';
import type { State } from '../../table/state.ts';

// Every 2d6 game has three prompts: a player's request to roll, the MC's call for a roll, and a miss.

const saysOfDice = stating([{ type: 'move-rolled' }, { type: 'move-granted' }]);

/** The effect of an answer that only closes its prompt. */
export const nothingMore = (): void => undefined;

/** Turns a prompt down. The hero's own player may, even where the MC was asked. */
export function cancel(label: string, detail = 'Nothing is rolled'): Choice<unknown, unknown> {
  return { ...option('cancel', label, saysOfDice(detail)), by: 'asker', take: nothingMore };
}

interface Request<Tx, Move extends string> {
  readonly name: string;
  readonly move: string;
  /** The name of whoever it is aimed at. */
  readonly target: string | undefined;
  /** The roll as it stands now. It may have gone stale while it waited: its target gone, or its hero hurt. */
  readonly offer: Offer;
  readonly justWorks: string;
  /** The moves that the MC may ask for instead. */
  readonly others: readonly { readonly id: Move; readonly name: string; readonly when: string }[];
  whyNot(instead: Move): string | undefined;
  allow(tx: Tx, withDice: boolean): void;
  call(tx: Tx, instead: Move): void;
}

function describeSum(modifiers: readonly Modifier[]): string {
  const parts = modifiers.map(({ source, value }) => `${signed(value)} ${source}`).join(', ');
  return `Two dice ${parts}${modifiers.length > 1 ? `: ${signed(totalOf(modifiers))} in all` : ''}`;
}

export function requesting<Tx, Move extends string>(request: Request<Tx, Move>): Asking<Tx, unknown> {
  const { name, move, target, offer, justWorks, others, whyNot, allow, call } = request;
  const { why, modifiers } = offer;
  const [question, status] = requestWords(name, move);
  const sum = modifiers ? describeSum(modifiers) : 'It needs no dice';
  return {
    answerer: null,
    words: [target ? `${question}, aimed at ${target}` : question, status],
    options: [
      { ...option('allow', 'Roll it', sum), why, take: (tx) => allow(tx, true) },
      {
        ...option('just-works', 'It just works', saysOfDice(justWorks, [{ type: 'move-granted' }])),
        why,
        take: (tx) => allow(tx, false),
      },
      ...others.map(({ id, name, when }) => ({
        ...option(`change:${id}`, `Make it ${name}`, when, id),
        why: whyNot(id),
        take: (tx: Tx) => call(tx, id),
      })),
    ],
    wayOut: cancel('Never mind'),
  };
}

export function missing(name: string, move: string, mc = 'The MC'): Asking<unknown, unknown> {
  return {
    answerer: null,
    words: [`${name} missed ${move}. Your move!`, `${mc} is deciding what happens to ${name}`],
    options: [],
    wayOut: { ...option('aloud', 'I said it aloud', 'Nothing changes on the table'), take: nothingMore },
  };
}

/** The view as it will be once a prompt is answered. */
export function without<Game extends { readonly prompts: ById<unknown> }>(
  view: State<Game>,
  prompt: Id,
): State<Game> {
  return { ...view, game: { ...view.game, prompts: drop(view.game.prompts, prompt) } };
}

interface HeroPrompt extends Asked {
  readonly kind: string;
  readonly hero: Id;
}

/** With no `kinds`, it closes every prompt of theirs. */
export function closeAll<Prompt extends HeroPrompt>(
  tx: Holding<Prompt> & Closing,
  hero: Id,
  ...kinds: Prompt['kind'][]
): void {
  closeWhere(tx, (prompt) => prompt.hero === hero && (kinds.length === 0 || kinds.includes(prompt.kind)));
}
