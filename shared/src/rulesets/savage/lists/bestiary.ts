import type { ById } from '../../../engine/records.ts';
import { byId } from '../../../table/packs.ts';
import { theForce } from './features.ts';
import type { Block, Foe } from '../packs/schemas.ts';

export const blankBlock: Block = {
  name: '',
  look: 'trooper',
  wild: false,
  vehicle: false,
  traits: [],
  edges: [],
  powers: [],
  weapons: [],
  ownWeapons: [],
  builtIn: false,
  armour: 0,
  heavyArmour: false,
  size: 0,
  shields: [],
};

function foe(name: string, traits: string, more: Partial<Block>): Foe {
  const id = name.toLowerCase().replace(/ /g, '-');
  return { id, ...blankBlock, name, traits: traits.split(', '), ...more };
}

const droid = ['construct', 'ambidextrous'];
const cannon = { range: 50, rof: 1, shots: 0, reach: 0, weight: 0, tags: [] };

/** The game's three droids, then Cantina's own. */
export const bestiary: ById<Foe> = byId([
  foe('Battle Droid v1', 'Smarts d4, Strength d4, Vigor d4, Shooting d6, Fighting d4, Notice d4, Guts d10', {
    look: 'droid',
    edges: [...droid, 'control-link'],
    weapons: ['blaster-rifle'],
  }),
  foe('Battle Droid v2', 'Shooting d6, Fighting d6, Notice d6, Guts d10, Intimidation d6', {
    look: 'war-droid',
    edges: droid,
    weapons: ['blaster-rifle'],
    builtIn: true,
    armour: 2,
  }),
  foe(
    'Droideka',
    'Agility d8, Smarts d4, Strength d8, Vigor d10, Shooting d10, Fighting d6, Notice d6, Guts d10',
    {
      look: 'war-droid',
      edges: [...droid, 'two-fisted', 'wheel-form'],
      weapons: ['light-repeating-blaster', 'light-repeating-blaster'],
      builtIn: true,
      armour: 2,
      size: 1,
      shields: [{ arc: 'all', toughness: 15, hits: 3, heavy: false }],
      pace: 2,
      parry: 4,
    },
  ),
  foe('Hired Gun', 'Smarts d4, Shooting d6, Fighting d6, Notice d4, Guts d4', {
    look: 'rogue',
    weapons: ['blaster', 'vibrodagger'],
  }),
  foe('Toll Captain', 'Agility d8, Shooting d8, Fighting d6, Notice d6, Guts d6, Taunt d8', {
    look: 'rogue',
    wild: true,
    weapons: ['blaster', 'vibroblade'],
    armour: 2,
  }),
  foe('Dark Adept', 'Agility d8, Spirit d8, Vigor d8, Fighting d8, Force Use d8, Guts d8, Intimidation d8', {
    look: 'adept',
    wild: true,
    edges: [theForce, 'jedi', 'lightsaber-defense'],
    powers: ['bolt', 'fear', 'lower-trait'],
    weapons: ['lightsaber'],
  }),
  foe('Cargo Skiff', 'Driving d6, Shooting d6', {
    look: 'speeder',
    vehicle: true,
    weapons: ['light-repeating-blaster'],
    armour: 2,
    toughness: 8,
    pace: 16,
  }),
  foe('Patrol Fighter', 'Piloting d8, Shooting d8, Repair d6', {
    look: 'fighter',
    vehicle: true,
    ownWeapons: [{ ...cannon, name: 'Laser Cannon', damage: '4d8', ap: 4 }],
    armour: 4,
    heavyArmour: true,
    toughness: 12,
    shields: [{ arc: 'all', toughness: 15, hits: 3, heavy: false }],
    pace: 40,
  }),
]);
