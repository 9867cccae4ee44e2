import type { Labels } from '../../packs/labels.ts';
import { armourIds, armourName } from './terms.ts';

export const labels: Labels = {
  rep: 'Reputation (Rep)',
  blade: 'Melee weapon',
  star: 'A Star',
  jedi: 'A Jedi',
  range: 'Range in inches',
  targets: 'Shots at a time',
  lightsabre: 'A lightsabre',
  impact: 'Impact against each armour',
  ...Object.fromEntries(armourIds.map((armour) => [`impact.${armour}`, armourName(armour)])),
  '=ne': 'No effect',
  '=special': 'Ask the referee',
  test: 'Which test is it for?',
  'reactions.two': 'With two dice passed',
  'reactions.one': 'With one die passed',
  'reactions.none': 'With no dice passed',
  outgunned: 'Instead, if outgunned',
  fromBehind: 'Instead, if from behind',
  inCover: 'Instead, if in cover',
};
