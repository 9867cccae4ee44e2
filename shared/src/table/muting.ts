import type { z } from 'zod';
import type { Intent } from '../engine/entry.ts';
import { isRecord } from '../engine/records.ts';
import { refuse } from '../engine/refusal.ts';
import { clipped, oneLine } from '../engine/words.ts';
import { view } from './fold.ts';
import type { TableTransaction } from './guards.ts';
import { tableIntent, type TableIntent } from './intents.ts';
import type { Ruleset } from './ruleset.ts';
import { mcOf, viewerOf, type Seat, type State } from './state.ts';

/** No id, dice or word from a list survives this. */
function misspelt(text: string): string {
  return oneLine(text).replace(/.$/u, 'ǂ');
}

/** Each text in a value, keys included, with a copy of the value in which that text alone is misspelt. */
function* misspellings(value: unknown): Generator<[text: string, copy: unknown]> {
  if (typeof value === 'string') yield [oneLine(value), misspelt(value)];
  else if (Array.isArray(value)) {
    for (const [at, item] of value.entries())
      for (const [text, copy] of misspellings(item))
        yield [text, value.map((old, index) => (index === at ? copy : old))];
  } else if (isRecord(value)) {
    for (const key in value) {
      const { [key]: item, ...rest } = value;
      yield [oneLine(key), { ...rest, [misspelt(key)]: item }];
      for (const [text, copy] of misspellings(item)) yield [text, { ...rest, [key]: copy }];
    }
  }
}

/** A field is for free text if it takes a misspelling, so no game has to list its own. A real die's face is not words. */
function freeText(schema: z.ZodType, intent: Intent): string[] {
  return [...misspellings(intent)]
    .filter(([text, copy]) => !/^\d{0,2}$/.test(text) && schema.safeParse(copy).success)
    .map(([text]) => text);
}

function holds(value: unknown, text: string): boolean {
  if (typeof value !== 'object' || value === null) return value === text;
  return Object.entries(value).some(([key, item]) => key === text || holds(item, text));
}

export function refuseMutedTalk({ actor, state }: TableTransaction, intent: TableIntent): void {
  if (!actor.muted) return;
  if (intent.type === 'roll') refuse('muted', 'The MC has muted your free dice.');
  if (intent.type === 'rename-seat') refuse('muted', 'You are muted, so ask the MC to change your name.');
  // A muted child can always still reach the grown-up.
  if (intent.type === 'chat' && intent.to !== 'mc' && intent.to !== mcOf(state.table)?.id)
    refuse('muted', 'The MC has muted your chat. You can still whisper to the MC.');
}

/** Chat has its own rule. Only the MC reads a hero's notes, and a thing keeps the name that it had. */
const unheard = ['chat', 'write-hero-note', 'hand-thing', 'lose-thing'];

/**
 * A muted seat plays on with the words that the game offers or already shows, and adds none of its own.
 * Call it once the rules have allowed the intent, so that a stale answer is refused as stale.
 */
export function refuseMutedWords(rules: Ruleset, before: State, actor: Seat, intent: Intent): void {
  if (!actor.muted || unheard.includes(intent.type)) return;
  const schema = rules.intentTypes.includes(intent.type) ? rules.intents : tableIntent;
  const typed = freeText(schema, intent);
  if (typed.length === 0) return;
  const viewer = viewerOf(actor);
  const seen = view(rules, before, viewer);
  const known = [
    seen.game,
    rules.offers(seen, viewer).map(({ intent }) => intent),
    rules.listedWords?.(seen),
  ];
  const own = typed.find((text) => !holds(known, text));
  if (own === undefined) return;
  refuse(
    'muted',
    `The MC has muted you, so you cannot add “${clipped(own, 30)}”. Play on without words of your own, or whisper to the MC.`,
  );
}
