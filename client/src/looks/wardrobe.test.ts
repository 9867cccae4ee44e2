import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import type { PartsLook } from '@cantina/shared/story/looks/look.ts';
import { bodies, ships } from '@cantina/shared/table/looks/parts.ts';
import { partsLook } from '@cantina/shared/table/looks/schema.ts';
import { beforeAll, expect, test } from 'vitest';
import { drawers, paintsFor, surprise } from './wardrobe.ts';
import { loadAllParts } from '../art/catalogue.ts';

beforeAll(loadAllParts);

const opened = (look: PartsLook): string[] =>
  drawers.flatMap(({ name, shelves }) => (shelves(look).length > 0 ? name : []));
const tap = (look: PartsLook, label: string): PartsLook | undefined =>
  drawers
    .flatMap(({ shelves }) => shelves(look))
    .flatMap(({ tiles }) => tiles)
    .find((tile) => tile.label === label)?.look;

test('only what would show is on offer', () => {
  expect(opened({ body: 'person' })).toEqual(drawers.map(({ name }) => name));
  expect(opened({ body: 'rocket' })).toEqual(['Body', 'Back', 'Extras']);
  expect(opened({ body: 'roller' })).not.toContain('Eyes');
  expect(paintsFor({ body: 'dragon' }).map(([paint]) => paint)).toEqual(['skin', 'trim']);
});

test('a change of body keeps what it can', () => {
  const jedi = {
    body: 'person',
    head: 'twilek',
    outfit: 'robe',
    holds: 'lightsaber',
    glow: 'green',
  } as const;
  expect(tap(jedi, 'Giant')).toEqual({ ...jedi, body: 'giant' });
  expect(tap(jedi, 'Dragon')).toEqual({ body: 'dragon', holds: 'lightsaber', glow: 'green' });
  expect(tap(jedi, 'Rocket')).toEqual({ body: 'rocket' });
});

test('a surprise can be stored, and leaves a ship a ship', () => {
  const random = seededRandom(1);
  expect(bodies.filter((body) => !partsLook.safeParse(surprise({ body }, random)).success)).toEqual([]);
  for (const body of ships) expect(ships).toContain(surprise({ body }, random).body);
});
