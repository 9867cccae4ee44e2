import { limits } from '../../../engine/limits.ts';
import { clipped } from '../../../engine/words.ts';
import { hasPreciseShot } from '../attack.ts';
import { blank } from '../ready.ts';
import type { TypedBlock, Weapon } from '../schemas.ts';
import { attacksIn, skillsIn } from './attacks.ts';
import { challenge, headingIn } from './heading.ts';
import { knacksIn } from './lists.ts';
import { labelsFirst, statIn, type Stat } from './numbers.ts';
import { Pasted } from './text.ts';
import { most, sizes, type Look } from '../terms.ts';

const longest = 2 * limits.passage;

export interface Reading {
  readonly block: TypedBlock;
  /** What was not found, not understood or not used, a phrase each, so that nothing is lost in silence. */
  readonly doubts: readonly string[];
}

function lookOf(heading: string, attacks: readonly Weapon[], vehicle: boolean, flyer: boolean): Look {
  if (vehicle) return flyer ? 'flyer' : /walker/i.test(heading) ? 'walker' : 'tank';
  if (/droid/i.test(heading)) return 'droid';
  if (/sith|inquisitor/i.test(heading)) return 'villain';
  if (attacks.some(({ name }) => /lightsab/i.test(name))) return 'jedi';
  if (/trooper|soldier|guard/i.test(heading)) return 'soldier';
  return /scoundrel|thug|pirate/i.test(heading)
    ? 'scoundrel'
    : /noble|officer/i.test(heading)
      ? 'officer'
      : 'scout';
}

/** Reads a stat block as it was pasted or jotted down. It never fails: what is missing keeps its default. */
export function readStatBlock(typed: string): Reading {
  const doubts = typed.length > longest ? [`only the first ${longest} characters were read`] : [];
  const pasted = new Pasted(typed.slice(0, longest));
  // A second block is set aside, and comes back only to be listed as unused.
  const second = pasted.find(challenge)[1]?.index;
  const end = second ? pasted.text.slice(0, second).search(/[^\n\v]{0,40}$/) : pasted.text.length;
  pasted.rest = labelsFirst(pasted.text.slice(0, end));
  const knacks = knacksIn(pasted, doubts);
  const says = (words: RegExp): boolean => pasted.find(words).some((found) => !pasted.isProse(found));
  const flyer = says(/\b(?:fly|flyer|flier|flying|jet\s?pack)\b/gi);
  const [preciseShot, hero, machine] = [says(/precise\sshot/gi), says(/\bhero\b/gi), says(/, vehicle\b/gi)];

  if (preciseShot)
    for (const found of pasted.find(/precise\sshot/gi)) pasted.take(found.index, found[0].length);

  const skills = skillsIn(pasted, doubts);
  const stat = (which: Stat, needed = false): number | undefined => statIn(pasted, which, doubts, needed);
  const numbers = {
    hp: stat('hp', true) ?? blank.hp,
    reflex: stat('reflex', true) ?? blank.reflex,
    fortitude: stat('fortitude', true) ?? blank.fortitude,
    will: stat('will', true) ?? blank.will,
    initiative: stat('initiative', true) ?? blank.initiative,
    speed: stat('speed') ?? blank.speed,
    constitution: stat('constitution') ?? blank.constitution,
    forcePoints: stat('forcePoints') ?? blank.forcePoints,
  };
  const [threshold, darkSide, wisdom, stated] = [
    stat('threshold'),
    stat('darkSide'),
    stat('wisdom'),
    stat('level'),
  ];
  const attacks = attacksIn(pasted, doubts);
  if (attacks.length === 0) doubts.push('no attack');
  const { name, about, level: classLevels } = headingIn(pasted);
  const level = stated ?? Math.min(most.level, classLevels);
  if (!name) doubts.unshift('no name');

  const heading = `${name} ${about}`;
  const bulk = Object.entries(sizes).find(([size]) => new RegExp(`\\b${size}\\b`, 'i').test(heading))?.[1];
  const wanted = threshold === undefined ? (bulk ?? 0) : threshold - numbers.fortitude;
  const size = Math.max(-99, Math.min(99, wanted));
  if (size !== wanted) doubts.push('the threshold can be at most 99 from Fortitude');
  const vehicle =
    machine || /\b(?:vehicle|starfighter|walker|(?:air|land)?speeder|transport)\b/i.test(heading);
  const block: TypedBlock = {
    name,
    about: clipped(about.replace(/^medium /i, ''), limits.name),
    look: lookOf(heading, attacks, vehicle, flyer),
    ...numbers,
    size,
    ...(level > 0 && { level }),
    ...(wisdom !== undefined && { wisdom }),
    ...(darkSide !== undefined && { darkSide }),
    hero: hero || /\b(?:jedi|noble|scoundrel|scout|soldier) \d+\b/i.test(heading),
    flyer,
    vehicle,
    preciseShot: hasPreciseShot({ preciseShot, ...knacks }),
    attacks,
    skills,
    ...knacks,
  };
  pasted.rest += pasted.text.slice(end);
  return { block, doubts: [...new Set(doubts), ...pasted.unused().map((text) => `not used: “${text}”`)] };
}
