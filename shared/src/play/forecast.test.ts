import { expect, test } from 'vitest';
import type { Forecast } from '../engine/forecast.ts';
import { surprises } from './forecast.testkit.ts';

interface Hit {
  type: 'hit';
  on: { name: string };
  faces: number[];
}

const hit = (name: string): Hit => ({ type: 'hit', on: { name }, faces: [2, 5] });
const [rex, anyone] = [{ type: 'hit', on: { name: 'Rex' } }, { type: 'hit' }] as const;

test.each<[string, Forecast<Hit>, Hit[], number]>([
  ['what will follow does', { will: [rex] }, [hit('Ana'), hit('Rex')], 0],
  ['it falls on someone else', { will: [rex] }, [hit('Ana')], 1],
  ['it is promised twice and follows once', { will: [rex, rex] }, [hit('Rex')], 1],
  ['it is promised once and follows twice', { will: [rex], wont: [anyone] }, [hit('Rex'), hit('Rex')], 1],
  ['a risk comes to nothing', { may: [rex], wont: [anyone] }, [], 0],
  ['a risk catches someone unnamed', { may: [rex], wont: [anyone] }, [hit('Rex'), hit('Ana')], 1],
  ['the dice are as many as it said', { will: [{ type: 'hit', faces: { length: 2 } }] }, [hit('Rex')], 0],
  ['a list is longer than it said', { will: [{ type: 'hit', faces: [2] }] }, [hit('Rex')], 1],
])('%s', (_, forecast, events, count) => {
  expect(surprises(forecast, events)).toHaveLength(count);
});
