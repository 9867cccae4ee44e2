import { expect, test } from 'vitest';
import { Dice } from '../../../engine/dice.ts';
import { seededRandom } from '../../../engine/seeded.ts';
import { Play } from '../play.testkit.ts';
import { gradesOf, isSnakeEyes, oddsFor, oddsOf, throwFor } from './roll.ts';
import type { Test } from '../schemas.ts';

test.each([
  ['d4', 0.625],
  ['d6', 0.75],
  ['d8', 0.8125],
  ['d10', 0.85],
  ['d12', 0.875],
  ['d8 --extra', 0.625],
  ['D6 --target 8 --extra', 5 / 36],
  ['d4−2 --extra', 3 / 16],
])('%s succeeds with a chance of %f', (spec, success) => {
  expect(oddsFor(spec).success).toBeCloseTo(success, 12);
});

test.each(['d7', '2d6', '', 'd8 --target'])('“%s” has no odds', (spec) => {
  expect(() => oddsFor(spec)).toThrow('Name a trait die');
});

const plain: Test = { sides: 6, count: 1, wild: true, modifiers: [], target: 4, opposed: false };

test.each<Partial<Test>>([
  ...[4, 6, 8, 10, 12].map((sides) => ({ sides })),
  { wild: false, target: 7 },
  { sides: 4, count: 3 },
  { sides: 4, modifiers: [{ source: 'Luck', value: 4 }] },
  { target: 6, opposed: true },
])('the exact odds of %j agree with 20,000 rolls', (change) => {
  const roll = { ...plain, ...change };
  const dice = new Dice(seededRandom(7), null!, {});
  const throws = Array.from({ length: 20_000 }, () => throwFor(dice, roll, 'x'));
  const seen = {
    success: throws.filter((thrown) => gradesOf(roll, thrown)[0]! > 0),
    raise: throws.filter((thrown) => gradesOf(roll, thrown)[0]! > 1),
    snakeEyes: throws.filter(isSnakeEyes),
  };
  for (const outcome of ['success', 'raise', 'snakeEyes'] as const) {
    const chance = oddsOf(roll)[outcome];
    const spread = Math.sqrt((chance * (1 - chance)) / throws.length);
    expect(Math.abs(seen[outcome].length / throws.length - chance), outcome).toBeLessThanOrEqual(4 * spread);
  }
});

test('with three dice, snake eyes takes the Wild Die and two of them', () => {
  expect(isSnakeEyes({ dice: [[1], [1], [5]], wild: [1] })).toBe(true);
  expect(isSnakeEyes({ dice: [[1], [2], [5]], wild: [1] })).toBe(false);
  expect(isSnakeEyes({ dice: [[1], [1], [1]], wild: [2] })).toBe(false);
});

test.each([
  [5, 5, 0],
  [5, 6, 1],
  [2, 3, 0],
  [5, 9, 2],
])('opposed by %i, a total of %i has grade %i', (theirs, ours, grade) => {
  const play = new Play().hero('Ana', 'Stealth d12').foe('Guard', 'Notice d6');
  const against = { figure: play.id('Guard'), trait: 'notice' };
  play.do('Ana', 'trait-roll', { trait: 'stealth', against }, [theirs, ours, 2]);
  expect(play.latest('trait-rolled')[1]?.grades).toEqual([grade]);
});

test('unskilled is d4−2, d12+2 adds, Charisma and load count, and a group has a Wild Die', () => {
  const play = new Play()
    .hero('Ana', 'Vigor d12+2, Strength d4', { edges: ['mean'], weapons: ['blaster-cannon'] })
    .foe('Thug', '', {}, { count: 2 });
  const modifiers = (trait: string) => (play.do('Ana', 'trait-roll', { trait }, [2, 2]), play.modifiers);
  expect(modifiers('persuasion')).toEqual({ Unskilled: -2, Charisma: -2 });
  expect(play.roll.test.sides).toBe(4);
  expect(modifiers('vigor')).toEqual({ 'Above d12': 2 });
  expect(modifiers('climbing')).toEqual({ Unskilled: -2, Load: -2 });
  play.do('Thug #1', 'trait-roll', { trait: 'spirit', together: true }, [2, 5]);
  expect(play.roll.totals).toEqual([5]);
});
