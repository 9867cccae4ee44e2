import type { ById } from '../../../engine/records.ts';
import { byId } from '../../../table/packs.ts';
import type { Armour, Damage, Weapon } from '../schemas.ts';
import type { Tag } from '../terms.ts';

const idOf = (name: string): string => name.toLowerCase().replace(/\W+/g, '-');

/** Reads "2d8+1", "STR+3" or "STR". */
export const damagePattern = /^(?:str|([1-9]|10)d(4|6|8|10|12))(?:\+(\d\d?))?$/i;

export function damageFrom(text: string): Damage {
  if (/^\d+$/.test(text)) return { dice: 0, sides: 0, plus: Number(text) };
  const [, dice = 0, sides = 0, plus = 0] = damagePattern.exec(text) ?? [];
  return { dice: Number(dice), sides: Number(sides), plus: Number(plus) };
}

function damageName({ dice, sides, plus }: Damage): string {
  return `${dice === 0 ? 'STR' : `${dice}d${sides}`}${plus === 0 ? '' : `+${plus}`}`;
}

function hand(name: string, damage: string, weight: number, more: Partial<Weapon> = {}): Weapon {
  const plain = { range: 0, rof: 1, shots: 0, ap: 0, reach: 0, tags: [] };
  return { id: idOf(name), name, damage: damageFrom(damage), weight, ...plain, ...more };
}

type Numbers = [range: number, damage: string, rof: number, weight: number, shots: number, ap: number];

function gun(name: string, [range, damage, rof, weight, shots, ap]: Numbers, ...tags: Tag[]): Weapon {
  return hand(name, damage, weight, { range, rof, shots, ap, tags });
}

export const bareHands = hand('Bare hands', 'STR', 0);

export const weapons: ById<Weapon> = byId([
  hand('Combat Gloves', 'STR+1', 1),
  hand('Vibrodagger', 'STR+1', 1, { ap: 2 }),
  hand('Vibroblade', 'STR+3', 3, { ap: 2 }),
  hand('Lightsaber', 'STR+10', 1, { ap: 4, tags: ['lightsaber'] }),
  hand('Force Pike', 'STR+3', 5, { ap: 2, reach: 1 }),
  gun('Blaster', [12, '2d6+1', 1, 2, 30, 1]),
  gun('Holdout Blaster', [6, '2d6', 1, 1, 5, 0]),
  gun('Heavy Blaster', [12, '2d10', 1, 2, 15, 2]),
  gun('Blaster Rifle', [24, '2d8+1', 1, 8, 60, 1]),
  gun('Blaster Carbine', [12, '2d8', 3, 4, 60, 0], 'auto', 'burst'),
  gun('Blaster Cannon', [24, '4d10+5', 1, 50, 50, 12], 'braced', 'heavy'),
  gun('Light Repeating Blaster', [24, '2d8+1', 3, 24, 50, 1], 'auto', 'snapfire'),
  gun('Heavy Repeating Blaster', [24, '3d10+4', 3, 60, 100, 4], 'auto', 'braced'),
  gun('E-Web Blaster', [24, '3d12+4', 3, 80, 100, 5], 'auto', 'braced', 'heavy'),
]);

function suit(name: string, protection: number, weight: number, limbs = true): Armour {
  return { id: idOf(name), name, protection, weight, limbs };
}

export const armours: ById<Armour> = byId([
  suit('Helmet and Flak Jacket', 2, 10, false),
  suit('Flight Suit', 2, 15),
  suit('Battle Armor', 3, 20),
  suit('Trooper Armor', 4, 30),
]);

export const tagNames: Record<Tag, string> = {
  auto: 'Auto',
  burst: '3RB',
  snapfire: 'Snapfire',
  braced: 'May not move',
  heavy: 'Heavy weapon',
  lightsaber: 'Jedi weapon',
  area: 'Area weapon',
  solid: 'Solid shot',
};

export function describeWeapon({ damage, range, rof, ap, reach, tags }: Weapon): string {
  return [
    damageName(damage),
    range > 0 && `${range}/${2 * range}/${4 * range}`,
    rof > 1 && `RoF ${rof}`,
    ap > 0 && `AP ${ap}`,
    reach > 0 && `Reach ${reach}`,
    ...tags.map((tag) => tagNames[tag]),
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeArmour({ protection, limbs }: Armour): string {
  return `+${protection} armour${limbs ? '' : ', head and chest only'}`;
}
