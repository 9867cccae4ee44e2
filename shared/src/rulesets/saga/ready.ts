import type { Block, TypedBlock } from './schemas.ts';
import { isLook, type WeaponKind } from './terms.ts';

/** What a stat block holds until someone says otherwise. */
export const blank: TypedBlock = {
  name: '',
  about: '',
  look: 'scout',
  hp: 10,
  reflex: 10,
  fortitude: 10,
  will: 10,
  size: 0,
  initiative: 0,
  speed: 6,
  constitution: 10,
  forcePoints: 0,
  hero: false,
  flyer: false,
  vehicle: false,
  preciseShot: false,
  attacks: [],
  skills: [],
};

/** A stat block from the table, ready to be changed and sent back. */
export function typedFrom(block: Block): TypedBlock {
  return { ...block, look: isLook(block.look) ? block.look : blank.look };
}

type Attack = [name: string, kind: WeaponKind, bonus: number, damage: string];

function made(stats: Partial<TypedBlock>, attacks: Attack[], skills: Record<string, number>): TypedBlock {
  return {
    ...blank,
    ...stats,
    attacks: attacks.map(([name, kind, bonus, damage]) => ({ name, kind, bonus, damage })),
    skills: Object.entries(skills).map(([name, bonus]) => ({ name, bonus })),
  };
}

const heroic = { hero: true, level: 3, forcePoints: 5 };

export const readyHeroes: readonly TypedBlock[] = [
  made(
    {
      ...heroic,
      name: 'Ilo Venn',
      about: 'Jedi',
      wisdom: 15,
      feats: ['Force Sensitivity', 'Force Training'],
      powers: ['Move object', 'Surge', 'Mind trick'],
      look: 'jedi',
      hp: 46,
      reflex: 17,
      fortitude: 16,
      will: 16,
      initiative: 8,
      constitution: 13,
    },
    [['Lightsaber', 'melee', 7, '2d8+5']],
    { Acrobatics: 8, Perception: 7, 'Use the Force': 12 },
  ),
  made(
    {
      ...heroic,
      name: 'Dessa Rook',
      about: 'Soldier',
      wisdom: 11,
      feats: ['Toughness'],
      look: 'soldier',
      hp: 48,
      reflex: 17,
      fortitude: 17,
      will: 13,
      initiative: 9,
      constitution: 14,
      preciseShot: true,
    },
    [
      ['Blaster rifle', 'rifle', 7, '3d8+1'],
      ['Vibroblade', 'melee', 5, '2d6+3'],
    ],
    { Endurance: 8, Mechanics: 6, 'Treat Injury': 6 },
  ),
  made(
    {
      ...heroic,
      name: 'Jax Orrin',
      about: 'Scoundrel',
      wisdom: 10,
      feats: ['Quick Draw'],
      look: 'scoundrel',
      hp: 30,
      reflex: 18,
      fortitude: 14,
      will: 15,
      initiative: 10,
      constitution: 12,
    },
    [
      ['Blaster pistol', 'pistol', 7, '3d6+2'],
      ['Boot knife', 'melee', 3, '1d4+2'],
    ],
    { Deception: 9, Pilot: 9, Stealth: 9, 'Use Computer': 7 },
  ),
  made(
    {
      ...heroic,
      name: 'Brakka',
      about: 'Wookiee scout',
      wisdom: 12,
      feats: ['Shake It Off'],
      look: 'scout',
      hp: 52,
      reflex: 15,
      fortitude: 18,
      will: 13,
      initiative: 6,
      constitution: 17,
    },
    [
      ['Vibro-axe', 'melee', 7, '2d10+5'],
      ['Bowcaster', 'rifle', 3, '3d10+1'],
    ],
    { Climb: 10, Perception: 6, Survival: 7 },
  ),
  made(
    {
      ...heroic,
      name: 'Maren Tull',
      about: 'Noble',
      wisdom: 14,
      feats: ['Linguist'],
      look: 'officer',
      hp: 28,
      reflex: 16,
      fortitude: 13,
      will: 18,
      initiative: 7,
      constitution: 11,
      preciseShot: true,
    },
    [['Sporting blaster', 'pistol', 6, '3d4+3']],
    { 'Gather Information': 10, Knowledge: 8, Persuasion: 14, 'Treat Injury': 8 },
  ),
  made(
    {
      ...heroic,
      name: 'Kite',
      about: 'Jetpack gunner',
      wisdom: 10,
      feats: ['Vehicular Combat'],
      look: 'flyer',
      hp: 38,
      reflex: 16,
      fortitude: 16,
      will: 14,
      initiative: 7,
      constitution: 13,
      flyer: true,
    },
    [
      ['Shoulder cannon', 'heavy', 5, '3d10'],
      ['Wrist blaster', 'pistol', 5, '3d4+1'],
    ],
    { Mechanics: 8, Perception: 7, Pilot: 8 },
  ),
];

export const readyFoes: Readonly<Record<string, TypedBlock>> = {
  tough: made(
    {
      name: 'Tough',
      about: 'Hired muscle',
      look: 'scoundrel',
      hp: 14,
      reflex: 12,
      fortitude: 12,
      initiative: 1,
    },
    [
      ['Vibroblade', 'melee', 4, '2d6+1'],
      ['Blaster pistol', 'pistol', 2, '3d6'],
    ],
    { Perception: 2 },
  ),
  trooper: made(
    {
      name: 'Trooper',
      about: 'Armoured infantry',
      look: 'soldier',
      hp: 15,
      reflex: 15,
      fortitude: 13,
      will: 11,
      initiative: 3,
    },
    [
      ['Blaster rifle', 'rifle', 5, '3d8'],
      ['Rifle butt', 'melee', 4, '1d6+1'],
    ],
    { Endurance: 6, Perception: 6 },
  ),
  lookout: made(
    {
      name: 'Lookout',
      about: 'Sharpshooter',
      look: 'scout',
      hp: 12,
      reflex: 13,
      fortitude: 11,
      will: 11,
      initiative: 5,
      preciseShot: true,
    },
    [['Long rifle', 'rifle', 8, '3d8']],
    { Perception: 9, Stealth: 7 },
  ),
  loader: made(
    {
      name: 'Loader',
      about: 'Large cargo droid',
      look: 'droid',
      hp: 36,
      reflex: 11,
      fortitude: 14,
      will: 8,
      size: 5,
      initiative: -1,
      speed: 4,
    },
    [['Cargo claw', 'melee', 6, '2d6+5']],
    { Climb: 7 },
  ),
  swoop: made(
    {
      name: 'Swoop',
      about: 'Armed speeder bike',
      look: 'flyer',
      hp: 30,
      reflex: 15,
      fortitude: 13,
      size: 5,
      initiative: 6,
      speed: 12,
      flyer: true,
      vehicle: true,
    },
    [['Nose cannon', 'heavy', 3, '3d10']],
    { Pilot: 7 },
  ),
  'captain-sarn': made(
    {
      name: 'Captain Sarn',
      about: 'Pirate boss',
      look: 'villain',
      hp: 44,
      reflex: 17,
      fortitude: 15,
      will: 16,
      initiative: 8,
      constitution: 12,
      hero: true,
      forcePoints: 1,
    },
    [
      ['Heavy pistol', 'pistol', 7, '3d8+1'],
      ['Shock cutlass', 'melee', 7, '2d6+4'],
    ],
    { Deception: 10, Perception: 8, Persuasion: 10 },
  ),
};
