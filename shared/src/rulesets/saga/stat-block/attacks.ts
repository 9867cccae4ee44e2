import { limits } from '../../../engine/limits.ts';
import { capital, clipped, oneLine } from '../../../engine/words.ts';
import type { TypedBlock, Weapon } from '../schemas.ts';
import { smallWords, type Pasted } from './text.ts';
import { damagePattern, most, skillNames, type WeaponKind } from '../terms.ts';

export const numberOf = (typed = ''): number => Number(typed.replace(/\s/g, '')) + 0;

export function nameOf(typed: string): string {
  const name = oneLine(typed.replace(/\s/g, ' '));
  return clipped(capital(name), limits.name);
}

/** A bonus, and then dice if there are any. The name is whatever comes before. */
const attackPattern =
  /(\+\s?\d{1,2}|(?<!\p{L})-\s?\d{1,2})(?![\dd])(?:\s?\/\s?[+-]\d+)*(?:\s(?:to\shit|each))?(?:[\s,:(]*(?:(?:for|dmg|damage):?\s)?(\d{0,3}d\d{1,3})(\s?[+-]\s?\d+)?(?:\s?[x×]\s?(\d))?(?:\s(?:dmg|damage))?)?/giu;

/** The usual damage, for a weapon that is named without any. */
const typical: [RegExp, string][] = [
  [/pistol$/i, '3d6'],
  [/(?:rifle|carbine)$/i, '3d8'],
  [/lightsab(?:er|re)$/i, '2d8'],
  [/vibroblade$/i, '2d6'],
];

function kindOf(name: string, heading: string | undefined): WeaponKind {
  if (heading === 'melee') return 'melee';
  if (/pistol|hold-?out/i.test(name)) return 'pistol';
  if (/cannon|launcher|missile|torpedo|e-web|turret|heavy (?:repeat|weapon)|^heavy$|turbolaser/i.test(name))
    return 'heavy';
  if (/rifle|carbine|bow|repeat|grenade/i.test(name)) return 'rifle';
  if (/blaster|gun/i.test(name)) return 'pistol';
  return heading === 'ranged' ? 'rifle' : 'melee';
}

/** Splits the text before a bonus. `words` is the end of it that belongs to the attack. */
function leadIn(before: string): { words: string; heading: string | undefined; joined: boolean } {
  const run = /(?:[\p{L}\d\s'’-]|\([\p{L}\s-]{1,20}\))*:?\s?$/u.exec(before)?.[0] ?? '';
  const headed = /\b(melee|ranged)\b(?!.*\b(?:melee|ranged)\b):?[^,;.:+\0]*:?\s?$/is.exec(before);
  if (headed) return { words: headed[0], heading: headed[1]?.toLowerCase(), joined: false };
  const joined = /\b(?:or|and)\s(?!.*\b(?:or|and)\s).*$/is.exec(run)?.[0];
  if (joined && !/\n./.test(joined.replace(/^\w+\s/, '')))
    return { words: joined, heading: undefined, joined: true };
  // With nothing to mark its start, a name starts on its own line, unless it was wrapped in the middle of a list.
  const listed = /[,;]$/.test(before.slice(0, before.length - run.length));
  // A vehicle's weapon has a line of its own, above "Atk +4".
  const words =
    /[^\n\v]+[\n\v]atk:?\s?$/i.exec(run)?.[0] ??
    (listed ? /[^\n]*\s?$/ : /[^\n\v]*\s?$/).exec(run)?.[0] ??
    '';
  return {
    words,
    heading: undefined,
    joined: listed && /\)[,;]$/.test(before.slice(0, before.length - run.length)),
  };
}

export function attacksIn(pasted: Pasted, doubts: string[]): Weapon[] {
  const attacks: Weapon[] = [];
  let heading: string | undefined;
  for (const { index, 0: whole, 1: bonus, 2: dice, 3: plus = '', 4: times = 1 } of pasted.find(
    attackPattern,
  )) {
    const lead = leadIn(pasted.rest.slice(Math.max(0, index - 70), index));
    const bare = lead.words.replace(
      /^\s*(?:(?:melee|ranged|or|and|with|attacks?|atk|\d)\b:?\s*)*|(?:[:\s]|\batk\b)+$/gi,
      '',
    );
    const name = nameOf(bare || (lead.heading ?? ''));
    const [count, sides] = dice?.toLowerCase().split('d') ?? [];
    // A vehicle's "4d10x2" becomes 8d10, which has the same average.
    const rolled = dice && `${Number(count || 1) * Number(times)}d${sides}${plus.replace(/\s/g, '')}`;
    const damage = rolled ?? typical.find(([weapon]) => weapon.test(name))?.[1];
    if (!damage || !/\p{L}/u.test(name) || (!lead.heading && smallWords.test(name))) continue;
    heading = lead.heading ?? (lead.joined ? heading : undefined);
    const attack = { name, kind: kindOf(name, heading), bonus: numberOf(bonus), damage };
    const again = attacks.some((other) => JSON.stringify(other) === JSON.stringify(attack));
    if (!damagePattern.test(damage)) doubts.push(`${name} has dice that cannot be rolled`);
    else if (!again && attacks.length === most.attacks) doubts.push(`only ${most.attacks} attacks fit`);
    else {
      if (!again) attacks.push(attack);
      pasted.take(index - lead.words.length, lead.words.length + whole.length);
    }
  }
  return attacks;
}

const subject = '(\\s?\\([^)]{1,40}\\))?:?\\s?';
const notDistanceOrAttack = '\\b(?!\\s?(?:squares?|sq|ft|feet|m)\\b|(?:\\seach)?[\\s,(]*\\d*d\\d)';
const knownSkill = new RegExp(
  `\\b(${skillNames.join('|').replaceAll(' ', '\\s')})${subject}([+-]?\\s?\\d{1,2})${notDistanceOrAttack}`,
  'gi',
);
/** Under "Skills", any name will do. */
const listedSkill = new RegExp(
  `(?<=(?:\\bskills:?|[,;])\\s?)(?!skills\\b)(\\p{L}[\\p{L}\\s]{0,30}?)${subject}([+-]\\s?\\d{1,2})${notDistanceOrAttack}`,
  'giu',
);
const skillList = /\bskills\b:?(?:[^,;+\0-]{1,70}[+-]\s?\d{1,2}(?:\s\([^)]{1,60}\))?(?:[,;]|(?![^]))?)+/i;

export function skillsIn(pasted: Pasted, doubts: string[]): TypedBlock['skills'] {
  const { index: start = 0, 0: list = '' } = skillList.exec(pasted.rest) ?? {};
  const known = pasted.find(knownSkill).filter((found) => !pasted.isProse(found));
  const others = pasted.find(listedSkill).filter(({ index, 0: { length } }) => {
    const overlaps = known.some(
      (other) => other.index < index + length && index < other.index + other[0].length,
    );
    return index >= start && index < start + list.length && !overlaps;
  });
  const skills: TypedBlock['skills'] = [];
  for (const { index, 0: whole, 1: typed = '', 2: about = '', 3: bonus } of [...known, ...others].sort(
    (a, b) => a.index - b.index,
  )) {
    if (/^init/i.test(typed)) continue;
    const proper = skillNames.find((name) => name.toLowerCase() === nameOf(typed).toLowerCase());
    const skill = { name: nameOf((proper ?? typed) + about), bonus: numberOf(bonus) };
    const first = skills.find(({ name }) => name.toLowerCase() === skill.name.toLowerCase());
    if (!first && skills.length === most.skills) doubts.push(`only ${most.skills} skills fit`);
    else if (!first) skills.push(skill);
    if (skills.includes(skill) || first?.bonus === skill.bonus) pasted.take(index, whole.length);
  }
  return skills;
}
