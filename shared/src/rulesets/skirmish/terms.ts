export const sideIds = ['imperial', 'rebel'] as const;
export type Side = (typeof sideIds)[number];

export const sides: Readonly<Record<Side, { one: string; many: string; foe: Side }>> = {
  imperial: { one: 'Imperial', many: 'Imperials', foe: 'rebel' },
  rebel: { one: 'Rebel', many: 'Rebels', foe: 'imperial' },
};

export const armourIds = ['none', 'sb', 'hb', 'ab', 'ref', 'dis', 'shim', 'exo', 'bta'] as const;
export type Armour = (typeof armourIds)[number];

export function armourName(armour: Armour): string {
  const plain: Partial<Record<Armour, string>> = { none: 'No armour', sb: 'Soft armour', hb: 'Hard armour' };
  return plain[armour] ?? `${armour.toUpperCase()} armour`;
}

export const skillIds = [
  'agile',
  'ambidextrous',
  'born-leader',
  'brawler',
  'cold-as-ice',
  'combat-artist',
  'coward',
  'crackshot',
  'crappy-shot',
  'fast',
  'hard-as-nails',
  'knifeman',
  'nerves-of-steel',
  'psycho',
  'resilient',
  'runt',
  'slow',
  'stealthy',
  'terrifying',
  'wary',
  'wuss',
] as const;
export type Skill = (typeof skillIds)[number];

export const skills: Readonly<Record<Skill, { name: string; text: string }>> = {
  agile: { name: 'Agile', text: 'Shoots as well on the run as standing still.' },
  ambidextrous: { name: 'Ambidextrous', text: 'Fires two guns at once with no penalty.' },
  'born-leader': { name: 'Born Leader', text: 'Friends within 2″ who face the same test react as it does.' },
  brawler: { name: 'Brawler', text: 'Rolls an extra die in melee and drops the worst.' },
  'cold-as-ice': { name: 'Cold as Ice', text: 'Is never outgunned.' },
  'combat-artist': { name: 'Combat Artist', text: 'Always scores at least 1 pass in melee.' },
  coward: { name: 'Coward', text: 'Hunkers down when others would duck back.' },
  crackshot: { name: 'Crackshot', text: 'Adds 1 to the first die of each volley.' },
  'crappy-shot': { name: 'Crappy Shot', text: 'Fires at 1 Rep less.' },
  fast: { name: 'Fast', text: 'Moves 2″ further.' },
  'hard-as-nails': { name: 'Hard as Nails', text: 'The first Obviously Dead only knocks it down.' },
  knifeman: { name: 'Knifeman', text: 'Rolls an extra melee die with a lightsabre, and it counts.' },
  'nerves-of-steel': { name: 'Nerves of Steel', text: 'Finds nobody Terrifying.' },
  psycho: {
    name: 'Psycho',
    text: 'Runs at a Terrifying enemy and fires, unasked. Has Hard as Nails and Nerves of Steel.',
  },
  resilient: { name: 'Resilient', text: 'The first Out of the Fight only knocks it down.' },
  runt: { name: 'Runt', text: 'Fights in melee at 1 Rep less.' },
  slow: { name: 'Slow', text: 'Moves 2″ less.' },
  stealthy: {
    name: 'Stealthy',
    text: 'While still and in cover, is unseen beyond 12″, and guns get one die fewer at it.',
  },
  terrifying: {
    name: 'Terrifying',
    text: 'Foes roll one die in melee and charge tests, and shoot as if it were running.',
  },
  wary: { name: 'Wary', text: 'Rolls an extra die for In Sight and drops the worst.' },
  wuss: { name: 'Wuss', text: 'Rolls one die to rally, to charge and when charged.' },
};

export const gearIds = ['detonators', 'flamethrower', 'jet-pack'] as const;
export type Gear = (typeof gearIds)[number];

export const gearNames: Readonly<Record<Gear, string>> = {
  detonators: 'Thermal detonators',
  flamethrower: 'Flamethrower',
  'jet-pack': 'Jet pack',
};

/** Which picture stands for a figure. */
export const looks = ['soldier', 'trooper', 'hunter', 'hero', 'beast', 'droid', 'jedi'] as const;

/** The tests whose results come from a table. */
export const reactionIds = [
  'in-sight',
  'received-fire',
  'wanting-to-charge',
  'being-charged',
  'rally',
] as const;
export type Reaction = (typeof reactionIds)[number];

export const testIds = [...reactionIds, 'fast-move', 'throw', 'melee', 'push', 'resist', 'save'] as const;
export type Test = (typeof testIds)[number];

export const testNames: Readonly<Record<Test, string>> = {
  'in-sight': 'In Sight',
  'received-fire': 'Received Fire',
  'wanting-to-charge': 'Wanting to Charge',
  'being-charged': 'Being Charged',
  rally: 'Rally',
  'fast-move': 'Fast move',
  throw: 'Throw',
  melee: 'Melee',
  push: 'Force push',
  resist: 'Resist',
  save: 'Save',
};

export const resultIds = [
  'fire',
  'rushed-fire',
  'duck-back',
  'hunker-down',
  'run-away',
  'nothing',
  'charge',
  'stay-and-fire',
  'stay',
  'fire-then-fight',
  'fight',
  'recovered',
  'still-hunkered',
] as const;
export type Result = (typeof resultIds)[number];

export const harmIds = ['knocked-down', 'out', 'dead'] as const;
export type Harm = (typeof harmIds)[number];

export const harmNames: Readonly<Record<Harm, string>> = {
  'knocked-down': 'Knocked Down',
  out: 'Out of the Fight',
  dead: 'Obviously Dead',
};

/** In inches. */
export const reach = {
  move: 8,
  group: 4,
  leader: 2,
  spread: 3,
  duck: 6,
  stealth: 12,
  jetPack: 12,
  throw: 6,
  short: 3,
  blast: 2.5,
  flame: 6,
  flameWidth: 2,
  force: 12,
  contact: 1,
  /** No two figures stand closer. */
  base: 0.9,
  /** How near an enemy comes before a hidden figure with no gun springs. */
  spring: 12,
} as const;

export const most = { rep: 7, figures: 40, guns: 3, dice: 6, squad: 10, volleys: 6 } as const;

/** By size: how far a push sends it, the Rep that it hits with, and what it takes off the pusher's Rep. */
export const pushes = {
  tiny: { inches: 12, rep: 2, penalty: 0 },
  small: { inches: 10, rep: 3, penalty: 0 },
  medium: { inches: 6, rep: 4, penalty: 0 },
  large: { inches: 4, rep: 5, penalty: 1 },
  'very-large': { inches: 2, rep: 6, penalty: 2 },
} as const;
