import { expect, test } from 'vitest';
import { mapLimits } from './limits.ts';
import { emptyMap, evolveMap, terrainKinds } from './map.ts';
import { disc, rectangle } from './outline.ts';
import { route } from './route.ts';

const pillars = Array.from({ length: mapLimits.terrain - 1 }, (_, index) => ({
  ...terrainKinds.wall,
  id: `pillar-${index}`,
  outline: disc({ x: 5 + 7 * (index % 14), y: 5 + 7.5 * Math.floor(index / 14) }, 2),
}));
const tower = { ...terrainKinds.platform, id: 'tower', outline: rectangle(110, 110, 6, 6) };
const board = { width: mapLimits.side, depth: mapLimits.side, picture: null };
const crowded = evolveMap(emptyMap, { type: 'map.laid', board, terrain: [...pillars, tower], objects: [] });

test('on a full map, the search for a place that cannot be reached gives up early', () => {
  let looks = 0;
  const map = {
    ...crowded,
    get board() {
      return looks++ < 100_000 ? board : expect.unreachable('It is trying every pair of corners.');
    },
  };
  expect(route(map, { x: 1, y: 1 }, { x: 113, y: 113 })).toBeUndefined();
});

test('a way is still found right across a full map', () => {
  expect(route(crowded, { x: 1, y: 1 }, { x: 100, y: 108 })?.length).toBeGreaterThan(2);
});
