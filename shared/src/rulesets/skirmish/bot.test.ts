import { expect, test } from 'vitest';
import { spar } from './sparring.testkit.ts';

test.each([
  ['duel', 'imperial', 'still', 8],
  ['duel', 'imperial', 'timid', 1],
  ['duel', 'rebel', 'random', 2],
  ['boarding', 'imperial', 'random', 1],
  ['ambush', 'rebel', 'still', 1],
  ['ambush', 'imperial', 'timid', 1],
] as const)(
  'in %s, the %s bot fights a %s player to the end, and never hits its own side',
  (scenario, side, style, games) => {
    for (let seed = 1; seed <= games; seed++) expect(spar(scenario, side, style, seed).ownGoals).toEqual([]);
  },
);
