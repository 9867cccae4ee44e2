import { expect, test } from 'vitest';
import { emptyMap, evolveMap, terrainKinds, type MapState } from './map.ts';
import { rectangle } from './outline.ts';
import { isHandBuilt } from './ready-made.ts';

const wall = { id: 'wall', ...terrainKinds.wall, outline: rectangle(1, 1, 2, 2) };
const crate = { id: 'crate', name: 'Crate', at: { x: 5, y: 5 }, size: 'small', toppled: false } as const;
const ready = { terrain: [wall], objects: [crate] };
const laid = evolveMap(emptyMap, { type: 'map.laid', board: emptyMap.board, ...ready });

test.for<[string, MapState, boolean]>([
  ['an empty table', emptyMap, false],
  ['a ready map', laid, false],
  [
    'a ready map after its crate was thrown',
    { ...laid, objects: { crate: { ...crate, toppled: true } } },
    false,
  ],
  [
    'a ready map with its wall moved',
    { ...laid, terrain: { wall: { ...wall, outline: rectangle(2, 1, 2, 2) } } },
    true,
  ],
  ['a ready map with another crate', { ...laid, objects: { crate, more: crate } }, true],
  ['a picture alone', { ...emptyMap, board: { ...emptyMap.board, picture: { hash: 'a', width: 9 } } }, true],
])('whether it is hand-built: %s', ([, map, built]) => {
  expect(isHandBuilt(map, [ready])).toBe(built);
});
