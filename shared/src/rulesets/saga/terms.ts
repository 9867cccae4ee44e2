/** Nearest first. */
export const bandIds = ['melee', 'point-blank', 'short', 'medium', 'long', 'unreachable'] as const;
export type Band = (typeof bandIds)[number];

export const bandNames: Record<Band, string> = {
  melee: 'Melee',
  'point-blank': 'Point Blank',
  short: 'Short',
  medium: 'Medium',
  long: 'Long',
  unreachable: 'Unreachable',
};

/** What a shot across an Unreachable gap may count as. `unreachable` is no shot at all. */
export const acrossIds = ['point-blank', 'short', 'medium', 'long', 'unreachable'] as const;

export const weaponKinds = ['melee', 'pistol', 'rifle', 'heavy'] as const;
export type WeaponKind = (typeof weaponKinds)[number];

const ranged: Partial<Record<Band, number>> = { short: -2, medium: -5, long: -10 };
const heavy: Partial<Record<Band, number>> = { medium: -2, long: -5 };

export function rangePenalty(kind: WeaponKind, band: Band): number {
  return (kind === 'heavy' ? heavy : ranged)[band] ?? 0;
}

/** Least first, which is also the order in which they are traded down. */
export const actionIds = ['swift', 'move', 'standard'] as const;
export type Action = (typeof actionIds)[number];

export const sideIds = ['heroes', 'foes'] as const;
export type Side = (typeof sideIds)[number];

/** The penalty at each step of the condition track. */
export const track = [0, -1, -2, -5, -10, -10] as const;
export const slowed = 4;
export const helpless = 5;
export const swiftsToRecover = 3;

/** What each size adds to the damage threshold. */
export const sizes = { Large: 5, Huge: 10, Gargantuan: 20, Colossal: 50 } as const;

/** The emblem on a combatant's token, and the icon that draws it. */
export const looks = {
  scout: 'hero',
  jedi: 'padawan',
  soldier: 'troopers',
  scoundrel: 'sneak',
  officer: 'commander',
  villain: 'major',
  droid: 'minion',
  walker: 'minor',
  tank: 'moderate',
  flyer: 'starfighters',
} as const;
export type Look = keyof typeof looks;

export function isLook(look: string): look is Look {
  return Object.hasOwn(looks, look);
}

export const lookIds = Object.keys(looks).filter(isLook);

export const skillNames = [
  'Acrobatics',
  'Climb',
  'Deception',
  'Endurance',
  'Gather Information',
  'Jump',
  'Knowledge',
  'Mechanics',
  'Perception',
  'Persuasion',
  'Pilot',
  'Ride',
  'Stealth',
  'Survival',
  'Swim',
  'Treat Injury',
  'Use Computer',
  'Use the Force',
] as const;

export const difficulties = { Easy: 10, Fair: 15, Hard: 20, Heroic: 25 } as const;

export const most = {
  combatants: 40,
  heroes: 100,
  hidden: 20,
  group: 20,
  attacks: 8,
  skills: 30,
  score: 99,
  level: 99,
  knacks: 40,
  knackLength: 120,
} as const;

/** What a character has learnt. Each is a list of lines in the player's own words. */
export const knackIds = ['feats', 'talents', 'powers'] as const;
export type Knack = (typeof knackIds)[number];
export const knackNames: Record<Knack, string> = {
  feats: 'Feats',
  talents: 'Talents',
  powers: 'Force powers',
};

export const damagePattern = /^([1-9]\d?)d(2|3|4|6|8|10|12|20)([+-]\d{1,3})?$/;

export interface Damage {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

/** For text that has passed `damagePattern`. */
export function damageOf(text: string): Damage {
  const [, count = 1, sides = 4, bonus = 0] = damagePattern.exec(text) ?? [];
  return { count: Number(count), sides: Number(sides), bonus: Number(bonus) };
}

export function stepName(step: number): string {
  if (step >= helpless) return 'Helpless';
  return step === 0 ? 'Normal' : `−${-(track[step] ?? 0)}${step === slowed ? ', half speed' : ''}`;
}

/** "Perception (DC 15)". */
export function checkName({ skill, dc }: { readonly skill: string; readonly dc: number | null }): string {
  return dc === null ? skill : `${skill} (DC ${dc})`;
}
