import { numberOf } from './attacks.ts';
import type { Pasted } from './text.ts';

const defence = '(?: def(?:en[cs]e)?)?';

/** What people call each number, in a book, on a wiki and in their own notes, and how large it can be. */
const stats = {
  hp: { name: 'hit points', typed: 'hp|hit ?points?|health', least: 1, most: 9999 },
  reflex: { name: 'Reflex', typed: `ref(?:l ?ex)?${defence}`, least: 0, most: 99 },
  fortitude: { name: 'Fortitude', typed: `fort(?:itude)?${defence}`, least: 0, most: 99 },
  will: { name: 'Will', typed: `will${defence}`, least: 0, most: 99 },
  threshold: { name: 'threshold', typed: '(?:(?:damage|dmg) )?thresh(?:old)?|dt', least: 0, most: 9999 },
  initiative: { name: 'Initiative', typed: 'init(?:iative)?', least: -99, most: 99 },
  speed: { name: 'speed', typed: 'speed|spd', least: 0, most: 99 },
  constitution: { name: 'Constitution', typed: 'con(?:stitution)?', least: 0, most: 99 },
  wisdom: { name: 'Wisdom', typed: 'wis(?:dom)?', least: 1, most: 99 },
  level: {
    name: 'level',
    typed: '(?<!challenge )(?:(?:character|heroic) )?(?:level|lvl)',
    least: 1,
    most: 99,
  },
  forcePoints: { name: 'Force Points', typed: 'force(?: points?)?|fp', least: 0, most: 99 },
  darkSide: { name: 'Dark Side Score', typed: 'dark ?side(?: score| points?)?|dss', least: 0, most: 99 },
};
export type Stat = keyof typeof stats;

const pattern = (source: string, flags = 'i'): RegExp => new RegExp(source.replaceAll(' ', '\\s'), flags);
const anyLabel = Object.values(stats)
  .map(({ typed }) => typed)
  .join('|');
const units = 'squares?|sq|ft|feet|foot|m|met(?:er|re)s?';

/** Turns "12 hp 13 ref" round, at the same length. A run that ends in a number, as "Guard 2 hp 12" does, stays. */
export function labelsFirst(text: string): string {
  const pair = `([+-]?\\b\\d{1,4})([\\x20\\v]?)(${anyLabel})\\b`;
  const claimed = pattern(`\\b(?:${anyLabel}|cl)[^\\w,;]{0,3}$`);
  const numbered = /^[ .:=]*(?:[\n\v](?!\d \p{L}+ [+-]))?(?:fly |hover )?[+-]?\s?\d/iu;
  return text.replace(
    pattern(`(?:${pair}[\\x20\\v]?)+`, 'gi'),
    (run: string, _value, _gap, _label, at: number) =>
      claimed.test(text.slice(Math.max(0, at - 30), at)) || numbered.test(text.slice(at + run.length))
        ? run
        : run.replace(pattern(pair, 'gi'), '$3$2$1'),
  );
}

function valueOf(stat: Stat, { 1: sign, 2: first, 3: second, 4: unit = '' }: RegExpExecArray): number {
  // Only Initiative can be below 0. Elsewhere a dash is punctuation.
  if (stat === 'initiative') return numberOf(`${sign ?? ''}${first}`);
  // "hp 12/30" is what is left, then the maximum.
  if (stat === 'hp') return numberOf(second ?? first);
  const square = /^f/i.test(unit) ? 5 : /^m/i.test(unit) ? 1.5 : 1;
  return Math.round(numberOf(first) / square);
}

/** The first that is not part of a sentence. Any that disagree with it stay unused. */
export function statIn(pasted: Pasted, stat: Stat, doubts: string[], needed = false): number | undefined {
  const { name, typed, least, most } = stats[stat];
  const tail = stat === 'speed' ? `()(?: ?(${units})\\b\\.?)?` : stat === 'hp' ? '(?: ?/ ?(\\d+))?' : '';
  const all = pasted.find(
    pattern(`\\b(?:${typed})\\.? ?[:=]? ?(?:fly |hover )?([+-])? ?(\\d+)(?!\\d|d\\d)${tail}`, 'gi'),
  );
  const plain = all.filter((found) => !pasted.isProse(found));
  const found = plain[0] ?? all[0];
  if (!found && needed) doubts.push(`no ${name}`);
  if (!found) return undefined;
  const value = valueOf(stat, found);
  if (value < least || value > most) {
    doubts.push(`${name} must be from ${least} to ${most}`);
    return undefined;
  }
  if (plain.length === 0) doubts.push(`${name} ${value} came from a sentence`);
  for (const same of [found, ...plain])
    if (valueOf(stat, same) === value) pasted.take(same.index, same[0].length);
  return value;
}
