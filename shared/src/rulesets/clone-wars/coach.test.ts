import { expect, test } from 'vitest';
import { tips, whichMove } from './coach.ts';
import { moveIds } from './terms.ts';

test('every move, and not rolling, has at least two examples', () => {
  for (const id of [...moveIds, null])
    expect(whichMove.filter(({ move }) => move === id).length).toBeGreaterThan(1);
});

test('riding the Droideka is a stunt', () => {
  expect(whichMove.find(({ say }) => say === 'I ride the Droideka!')?.move).toBe('stunt');
});

test('a tip can be read at a glance', () => {
  expect(tips.filter(({ title, text }) => title.length > 30 || text.length > 160)).toEqual([]);
});
