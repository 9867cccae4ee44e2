import { sum } from '../../../engine/dice.ts';
import type { Modifier } from '../../../engine/modifier.ts';
import { loosely } from '../../../engine/words.ts';
import type { Sheet } from '../schemas.ts';
import { isAttribute, type Circumstance, type Die, type Trait } from '../terms.ts';

// The values that follow from a sheet alone. `planning/values.ts` adds wounds, powers and rage.

export function has({ features }: Pick<Sheet, 'features'>, id: string): boolean {
  return features.some((feature) => feature.id === id);
}

/** A skill as this sheet writes it. A Knowledge is typed, so "computers" is the "Computers" that they have. */
export function spelt(skills: object, trait: Trait): Trait {
  if (trait in skills || !trait.startsWith('knowledge:')) return trait;
  return Object.keys(skills).find((each) => loosely(each) === loosely(trait)) ?? trait;
}

export function dieOn({ attributes, skills }: Pick<Sheet, 'attributes' | 'skills'>, trait: Trait): Die {
  if (trait === 'common-knowledge') return attributes.smarts;
  return isAttribute(trait) ? attributes[trait] : (skills[spelt(skills, trait)] ?? 0);
}

export function bonusesTo(sheet: Sheet, what: string, when: readonly Circumstance[] = []): Modifier[] {
  const wanted = what.includes('knowledge') ? 'knowledge' : what;
  return sheet.features.flatMap(({ name, bonuses }) =>
    bonuses
      .filter((bonus) => bonus.to === wanted && (!bonus.when || when.includes(bonus.when)))
      .map(({ value }) => ({ source: name, value })),
  );
}

export function bonusTo(sheet: Sheet, what: string): number {
  return sum(bonusesTo(sheet, what).map(({ value }) => value));
}

export interface Derived {
  readonly pace: number;
  readonly parry: number;
  /** With armour. */
  readonly toughness: number;
  readonly armour: number;
  readonly charisma: number;
  readonly points: number;
  readonly load: number;
  readonly limit: number;
  readonly loadPenalty: number;
}

export function derive(sheet: Sheet): Derived {
  const { printed, attributes } = sheet;
  const half = (trait: Trait): number => Math.floor(dieOn(sheet, trait) / 2);
  const armour = (sheet.armour?.protection ?? 0) + bonusTo(sheet, 'armour');
  const body = 2 + half('vigor') + bonusTo(sheet, 'toughness') + bonusTo(sheet, 'size');
  const load = sum(sheet.weapons.map(({ weight }) => weight)) + (sheet.armour?.weight ?? 0);
  const limit = 5 * attributes.strength;
  return {
    pace: printed.pace ?? 6 + bonusTo(sheet, 'pace'),
    parry: printed.parry ?? 2 + half('fighting') + bonusTo(sheet, 'parry'),
    toughness: (printed.toughness ?? body) + armour,
    armour,
    charisma: bonusTo(sheet, 'charisma'),
    points: Math.max(0, bonusTo(sheet, 'power-points')),
    load,
    limit,
    loadPenalty: sheet.vehicle ? 0 : Math.min(0, 1 - Math.ceil(load / limit)),
  };
}

export function toughnessName({ toughness, armour }: Pick<Derived, 'toughness' | 'armour'>): string {
  return armour > 0 ? `${toughness} (${armour})` : String(toughness);
}

export const blankSheet: Sheet = {
  kind: '',
  look: 'human',
  wild: false,
  attributes: { agility: 4, smarts: 4, spirit: 4, strength: 4, vigor: 4 },
  skills: {},
  features: [],
  powers: [],
  weapons: [],
  armour: null,
  heavyArmour: false,
  shields: [],
  vehicle: false,
  printed: {},
};
