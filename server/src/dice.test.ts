import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { expect, test } from 'vitest';
import { rollNotation } from './dice.ts';

test.each([
  ['2d6+1', [4, 3], '2d6+1', 8],
  [' 2D6 + 1 ', [4, 3], '2d6+1', 8],
  ['2 d 6 − 1', [4, 3], '2d6-1', 6],
  ['２ｄ６', [4, 3], '2d6', 7],
  ['d20', [17], 'd20', 17],
  ['d%', [100], 'd%', 100],
  ['1d6 x 10', [4], '1d6*10', 40],
  ['(1d4+1)×2', [3], '(1d4+1)*2', 8],
  ['4d6kh3', [1, 5, 6, 2], '4d6kh3', 13],
  ['1d6!', [6, 6, 2], '1d6!', 14],
  ['4dF', [1, 2, 3, 3], '4dF', 1],
])('%j with %j is %s = %i', (typed, thrown, dice, total) => {
  const left = [...thrown];
  expect(rollNotation(typed, () => left.shift()!)).toMatchObject({ dice, total });
  expect(left).toEqual([]);
});

test.each([
  ['', /cannot be read/],
  ['two dice', /cannot be read/],
  ['2d', /cannot be read/],
  ['1d0', /cannot be read/],
  ['1d1!', /cannot be read/],
  ['1d6/0', /sensible/],
  ['1d6*9^99', /sensible/],
  ['201d6', /200 dice/],
  ['99999d6', /200 dice/],
  ['1d6!>0', /200 dice/],
  ['1d6r<7', /200 dice/],
  ['1d1001', /1000 sides/],
  ['((((1d6))))', /brackets/],
  ['1d6+'.repeat(20), /60 characters/],
])('%j is refused', (typed, cause) => {
  expect(() => rollNotation(typed, seededRandom(1))).toThrow(cause);
});

test('each die is recorded with its sides', () => {
  expect(rollNotation('2d6+1d20', (sides) => sides)).toMatchObject({ faces: [6, 6, 20], sides: [6, 6, 20] });
});
