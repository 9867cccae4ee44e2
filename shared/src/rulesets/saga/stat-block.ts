import { limits } from '../../engine/limits.ts';
import { clipped, oneLine, tidy } from '../../engine/words.ts';
import { blank } from './ready.ts';
import type { TypedBlock, Weapon } from './schemas.ts';
import { damagePattern, most, sizes, skillNames, type Look, type WeaponKind } from './terms.ts';

/** What people call each number, in a book, on a wiki and in their own notes. */
const labels = {
  hp: 'hp|hit ?points?|health',
  reflex: 'ref(?:lex)?(?: def(?:en[cs]e)?)?',
  fortitude: 'fort(?:itude)?(?: def(?:en[cs]e)?)?',
  will: 'will(?: def(?:en[cs]e)?)?',
  threshold: '(?:(?:damage|dmg) )?thresh(?:old)?|dt',
  initiative: 'init(?:iative)?',
  speed: 'speed|spd',
  constitution: 'con(?:stitution)?',
  forcePoints: 'force points?|fp',
};
type Label = keyof typeof labels;

const anyLabel = Object.values(labels).join('|');
const labelled = `\\b(?:${anyLabel})\\.? ?[:=]? ?(?:fly |hover )?[+-]? ?\\d+(?: ?/ ?\\d+)?`;
const firstStat = new RegExp(`${labelled}|\\bCL:? ?\\d`, 'i');
const attackPattern =
  /(?<!\p{L})(\p{L}[\p{L}\d '’-]{0,60}?)[ :]*([+-] ?\d{1,2})(?![\dd])(?:\/[+-]\d+)*\*?(?: to hit)?[ ,:(]*(?:(?:for|dmg|damage):? )?(\d{0,2}d\d{1,3})( ?[+-] ?\d+)?(?: ?[x×] ?(\d))?/giu;

/** The usual damage, for a weapon that is named without any. */
const typical: [RegExp, string][] = [
  [/pistol/i, '3d6'],
  [/rifle|carbine/i, '3d8'],
  [/lightsab/i, '2d8'],
  [/vibroblade/i, '2d6'],
];
const barePattern =
  /((?:\p{L}+ )?(?:pistol|rifle|carbine|lightsab(?:er|re)|vibroblade))[ :]*([+-] ?\d{1,2})\b(?!d)/giu;

export interface Reading {
  readonly block: TypedBlock;
  /** What was not found or not understood, a phrase each, so that nothing is guessed in silence. */
  readonly doubts: readonly string[];
}

const number = (typed = ''): number => Number(typed.replace(/ /g, ''));
const named = (typed: string): string => clipped(typed.charAt(0).toUpperCase() + typed.slice(1), limits.name);

function valueOf(text: string, label: Label): number | undefined {
  const after = new RegExp(
    `\\b(?:${labels[label]})\\.? ?[:=]? ?(?:fly |hover )?([+-]? ?\\d+)(?: ?/ ?(\\d+))?`,
    'i',
  ).exec(text);
  // "hp 12/30" is what is left, then the maximum.
  return after ? number(label === 'hp' ? (after[2] ?? after[1]) : after[1]) : undefined;
}

/** Turns "12 hp 13 ref" round. A run that ends in a number, such as "Guard 2 hp 12", is left alone. */
function labelsFirst(line: string): string {
  const pair = `([+-]?\\b\\d+) ?(${anyLabel})\\b`;
  return line.replace(new RegExp(`(?:${pair} ?)+`, 'gi'), (run: string, _value, _label, at: number) => {
    const claimed = new RegExp(`\\b(?:${anyLabel})\\W{0,3}$`, 'i').test(
      line.slice(0, at).replace(/[,;] ?$/, ' x'),
    );
    const numbered = /^[ .:=]*[+-]?\d/.test(line.slice(at + run.length));
    return claimed || numbered ? run : run.replace(new RegExp(pair, 'gi'), '$2 $1');
  });
}

function kindOf(name: string, heading: string | undefined): WeaponKind {
  if (heading === 'melee') return 'melee';
  if (/pistol|hold-?out/i.test(name)) return 'pistol';
  if (/cannon|launcher|missile|torpedo|e-web|turret|heavy (?:repeat|weapon)|^heavy$|turbolaser/i.test(name))
    return 'heavy';
  if (/rifle|carbine|bow|repeat|grenade/i.test(name)) return 'rifle';
  if (/blaster|gun/i.test(name)) return 'pistol';
  return heading === 'ranged' ? 'rifle' : 'melee';
}

function attacksIn(line: string, doubts: string[]): Weapon[] {
  const rest = line.replace(new RegExp(labelled, 'gi'), ';');
  const weapon = (found: RegExpExecArray, damage: string): Weapon[] => {
    const [whole, words = '', bonus] = found;
    const heading = rest
      .slice(0, found.index + whole.length)
      .toLowerCase()
      .match(/\b(?:melee|ranged)\b/g)
      ?.at(-1);
    const name = named(
      words.replace(/^(?:.*\b(?:melee|ranged) )?(?:(?:or|and|with|attacks?|atk) )*/i, '').trim(),
    );
    if (damagePattern.test(damage))
      return [{ name, kind: kindOf(name, heading), bonus: number(bonus), damage }];
    doubts.push(`${name} has dice that cannot be rolled`);
    return [];
  };
  const full = [...rest.matchAll(attackPattern)].flatMap((found) => {
    const [, , , dice = '', plus = '', times = 1] = found;
    const [count, sides] = dice.toLowerCase().split('d');
    // A vehicle's "4d10x2" becomes 8d10, which has the same average.
    return weapon(found, `${Number(count || 1) * Number(times)}d${sides}${plus.replace(/ /g, '')}`);
  });
  const bare = [...rest.replace(attackPattern, (whole) => ';'.repeat(whole.length)).matchAll(barePattern)];
  return [
    ...full,
    ...bare.flatMap((found) => weapon(found, typical.find(([name]) => name.test(found[1] ?? ''))?.[1] ?? '')),
  ];
}

function skillsIn(text: string): TypedBlock['skills'] {
  const known = new RegExp(
    `\\b(${skillNames.join('|')})( ?\\([^)\\n]{1,25}\\))?:? ?([+-]? ?\\d{1,2})\\b`,
    'gi',
  );
  const listedHere = /^skills\b:?(.*)$/im.exec(text)?.[1] ?? '';
  const found = [
    ...[...text.matchAll(known)].map(([, typed = '', field = '', bonus]) => ({
      name: named((skillNames.find((name) => name.toLowerCase() === typed.toLowerCase()) ?? typed) + field),
      bonus: number(bonus),
    })),
    ...[...listedHere.matchAll(/(?:^|[,;]) ?(\p{L}[\p{L} ]*?):? ?([+-] ?\d{1,2})\b/gu)].map(
      ([, name = '', bonus]) => ({ name: named(name), bonus: number(bonus) }),
    ),
  ];
  const first = (name: string): number =>
    found.findIndex((other) => other.name.toLowerCase() === name.toLowerCase());
  return found.filter(({ name }, index) => first(name) === index && !/^init/i.test(name));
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
  const lines = tidy(typed.slice(0, 2 * limits.passage).normalize('NFKC'))
    .replace(/[−–—]/g, '-')
    .replace(/\b(\d),(\d{3})\b/g, '$1$2')
    .replace(/[*_#|•]/g, ' ')
    .split('\n')
    .map((line) => labelsFirst(oneLine(line)))
    .filter(Boolean);
  const text = lines.join('\n').replace(/\(flat-?footed[^)]*\)/gi, '');
  const doubts: string[] = [];
  const stat = (label: Exclude<Label, 'threshold'>, called?: string): number => {
    const value = valueOf(text, label);
    if (value === undefined && called) doubts.push(`no ${called}`);
    return value ?? blank[label];
  };

  const [top = '', second = ''] = lines;
  const name =
    (top.split(firstStat)[0] ?? '')
      .replace(/^name ?: ?/i, '')
      .split(/[,;:(]| - /)[0]
      ?.trim() ?? '';
  const describes = /^(?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)\b/i.test(second);
  const heading = `${top} ${describes ? second : ''}`;
  if (!name) doubts.push('no name');
  const [hp, reflex, fortitude, will] = [
    stat('hp', 'hit points'),
    stat('reflex', 'Reflex'),
    stat('fortitude', 'Fortitude'),
    stat('will', 'Will'),
  ];
  const threshold = valueOf(text, 'threshold');
  const bulk =
    Object.entries(sizes).find(([size]) => new RegExp(`\\b${size}\\b`, 'i').test(heading))?.[1] ?? 0;
  const attacks = lines
    .flatMap((line) => attacksIn(line, doubts))
    .filter(
      (one, index, all) =>
        all.findIndex((other) => other.name === one.name && other.damage === one.damage) === index,
    );
  if (attacks.length === 0) doubts.push('no attack');
  if (attacks.length > most.attacks) doubts.push(`only the first ${most.attacks} attacks fit`);
  const vehicle = /\b(?:vehicle|starfighter|walker|(?:air|land)?speeder|transport)\b/i.test(heading);
  const flyer = /\b(?:fly|flyer|flier|flying|jet ?pack)\b/i.test(text);
  const forcePoints = stat('forcePoints');

  const block: TypedBlock = {
    name: named(name),
    about: describes ? clipped(second.replace(/^medium /i, ''), limits.name) : '',
    look: lookOf(heading, attacks, vehicle, flyer),
    hp,
    reflex,
    fortitude,
    will,
    size: threshold === undefined ? bulk : threshold - fortitude,
    initiative: stat('initiative', 'Initiative'),
    speed: stat('speed'),
    constitution: stat('constitution'),
    forcePoints,
    hero: /\b(?:hero|(?:jedi|noble|scoundrel|scout|soldier) \d+)\b/i.test(heading),
    flyer,
    vehicle,
    preciseShot: /precise shot/i.test(text),
    attacks: attacks.slice(0, most.attacks),
    skills: skillsIn(text).slice(0, most.skills),
  };
  return { block, doubts };
}
