import { theForce } from './features.ts';
import type { Build } from '../intents.ts';

export interface ReadyHero {
  readonly role: string;
  readonly build: Build;
}

type Dice = Build['attributes']['agility'];

function attributes(
  agility: Dice,
  smarts: Dice,
  spirit: Dice,
  strength: Dice,
  vigor: Dice,
): Build['attributes'] {
  return { agility, smarts, spirit, strength, vigor };
}

function flaw(kind: 'minor' | 'major', name: string, text: string): Build['features'][number] {
  return { kind, name, text, bonuses: [] };
}

const curious = flaw('major', 'Curious', 'Has to know what is behind every door.');
const wanted = flaw('major', 'Wanted', 'There is a price on their head.');
const stubborn = flaw('minor', 'Stubborn', 'Never the first to back down.');
const cautious = flaw('minor', 'Cautious', 'Likes a plan, and a second plan.');

/** Each spends every point. */
export const readyHeroes: readonly ReadyHero[] = [
  {
    role: 'Jedi',
    build: {
      name: 'Iria Tansel',
      species: 'human',
      attributes: attributes(8, 4, 8, 4, 6),
      skills: { fighting: 8, 'force-use': 8, guts: 6, notice: 4, persuasion: 6, stealth: 6, piloting: 6 },
      features: [theForce, 'jedi', 'lightsaber-defense', curious, 'loyal', stubborn],
      powers: ['boost-trait', 'force-leap'],
      weapons: ['lightsaber'],
      armour: null,
    },
  },
  {
    role: 'Pilot',
    build: {
      name: 'Dol Varrik',
      species: 'duros',
      attributes: attributes(8, 6, 6, 4, 6),
      skills: { piloting: 8, shooting: 8, repair: 6, notice: 6, taunt: 6, fighting: 4, guts: 6 },
      features: ['ambidextrous', 'two-fisted', wanted, 'loyal', stubborn],
      powers: [],
      weapons: ['blaster', 'blaster'],
      armour: 'flight-suit',
    },
  },
  {
    role: 'Bruiser',
    build: {
      name: 'Rurrawa',
      species: 'wookiee',
      attributes: attributes(8, 4, 6, 10, 8),
      skills: { fighting: 10, shooting: 6, intimidation: 6, guts: 6, climbing: 8, notice: 4 },
      features: ['vow', stubborn, flaw('minor', 'Big Appetite', 'Thinks with the stomach.')],
      powers: [],
      weapons: ['vibroblade', 'heavy-blaster'],
      armour: null,
    },
  },
  {
    role: 'Soldier',
    build: {
      name: 'Kesh Odari',
      species: 'zabrak',
      attributes: attributes(8, 4, 6, 6, 8),
      skills: { shooting: 10, fighting: 6, guts: 6, notice: 4, stealth: 6, healing: 4, intimidation: 6 },
      features: ['loyal', cautious],
      powers: [],
      weapons: ['blaster-carbine', 'vibrodagger'],
      armour: 'battle-armor',
    },
  },
  {
    role: 'Slicer',
    build: {
      name: 'Pell Ny’lar',
      species: 'bothan',
      attributes: attributes(8, 8, 6, 4, 6),
      skills: { 'knowledge:Computers': 8, repair: 8, shooting: 6, stealth: 6, notice: 6, taunt: 6, guts: 4 },
      features: ['slicer', curious],
      powers: [],
      weapons: ['blaster'],
      armour: 'helmet-and-flak-jacket',
    },
  },
  {
    role: 'Mystic',
    build: {
      name: 'Oolu Sen',
      species: 'mon-calamari',
      attributes: attributes(6, 6, 10, 4, 6),
      skills: { 'force-use': 10, healing: 6, guts: 6, notice: 6, shooting: 6, persuasion: 6, fighting: 4 },
      features: [theForce, wanted, 'loyal', cautious],
      powers: ['healing', 'fear'],
      weapons: ['holdout-blaster', 'force-pike'],
      armour: null,
    },
  },
];
