import { isRecord } from '../engine/records.ts';
import { signed } from '../engine/words.ts';
import { isAlike } from '../table/pack-versions.ts';
import type { Item, Pack } from '../table/packs.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { nameOf, wordsFor } from './check.ts';

/** What one pack in another's place would do. Each thing reads "the move “Tracker”". */
export interface Differences {
  readonly lost: readonly string[];
  readonly changed: readonly string[];
  readonly added: readonly string[];
  /** Sentences about words that still give a number as it was. */
  readonly doubts: readonly string[];
}

function changedNumbers(before: unknown, after: unknown): (readonly [was: number, is: number])[] {
  if (typeof before === 'number' && typeof after === 'number')
    return before === after ? [] : [[before, after]];
  if (Array.isArray(before) && Array.isArray(after))
    return before.flatMap((each, at) => changedNumbers(each, after[at]));
  if (!isRecord(before) || !isRecord(after)) return [];
  return Object.keys(before).flatMap((key) => changedNumbers(before[key], after[key]));
}

function doubtsAbout(before: Item, after: Item): string[] {
  if (!('text' in after) || typeof after.text !== 'string') return [];
  const said: string[] = after.text.replace(/[-–]/g, '−').match(/[+−]\d+/g) ?? [];
  return changedNumbers(before, after)
    .filter(([was, is]) => said.includes(signed(was)) && !said.includes(signed(is)))
    .map(
      ([was, is]) => `“${nameOf(after)}” now gives ${signed(is)}, but its words still say ${signed(was)}.`,
    );
}

export function differences(rules: Ruleset, before: Pack, after: Pack): Differences {
  const pairs = Object.keys({ ...before.content, ...after.content }).flatMap((kind) => {
    const [old = [], now = []] = [before.content[kind], after.content[kind]];
    return [...new Set([...old, ...now].map(({ id }) => id))].map((id) => {
      const [was, is] = [old.find((item) => item.id === id), now.find((item) => item.id === id)];
      return { was, is, words: `the ${wordsFor(rules, kind)[0]} “${nameOf(is ?? was)}”` };
    });
  });
  return {
    lost: pairs.flatMap(({ is, words }) => (is ? [] : words)),
    changed: pairs.flatMap(({ was, is, words }) => (was && is && !isAlike(was, is) ? words : [])),
    added: pairs.flatMap(({ was, words }) => (was ? [] : words)),
    doubts: [...new Set(pairs.flatMap(({ was, is }) => (was && is ? doubtsAbout(was, is) : [])))],
  };
}
