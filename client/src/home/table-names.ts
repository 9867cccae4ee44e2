import type { Random } from '@cantina/shared/engine/dice.ts';
import { loosely } from '@cantina/shared/engine/words.ts';
import { nameFrom } from '@cantina/shared/table/guide.ts';

const recipe = [
  'The ',
  'Comet|Moonbeam|Stardust|Meteor|Rusty|Midnight|Thunder|Lantern|Copper|Nebula|Sunrise|Pancake|Wandering|Lucky|Rocket|Marmalade|Whistling|Last-Chance|Sandstorm|Firefly',
  ' Crew| Rangers| Riders| Rascals| Patrol| Explorers| Squadron| Scouts| Company| Drifters| Gang| League',
];

/** One that none of these tables has, unless nearly all are taken. */
export function tableName(random: Random, taken: readonly string[]): string {
  const used = new Set(taken.map(loosely));
  let name = nameFrom(random, recipe);
  for (let tries = 0; tries < 50 && used.has(loosely(name)); tries++) name = nameFrom(random, recipe);
  return name;
}
