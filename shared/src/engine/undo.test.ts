import { expect, test } from 'vitest';
import type { Entry } from './entry.ts';
import { planRewind } from './undo.ts';

const play = (id: string): Entry => ({ id, actor: null, at: 0, events: [{ type: 'played' }] });
const restore = (id: string, to: string): Entry => {
  const event = { type: 'table.restored', to, redo: false };
  return { ...play(id), events: [event] };
};
const log = [play('a'), play('b'), play('c'), restore('u', 'a'), play('d')];

test('a plan across two branches names what stops standing and what stands again, newest first', () => {
  expect(planRewind(log, { type: 'redo', entry: 'c' })).toEqual({
    to: 'c',
    cancelled: [play('d')],
    revived: [play('c'), play('b')],
  });
});

test.each([1, 2, 3])('a tail without the first %i entries asks for more, and does not guess', (cut) => {
  expect(planRewind(log.slice(cut), { type: 'redo', entry: 'c' })).toBeNull();
});

test('a short tail is enough for a short undo', () => {
  expect(planRewind(log.slice(-2), { type: 'undo' })).toEqual({
    to: 'u',
    cancelled: [play('d')],
    revived: [],
  });
});
