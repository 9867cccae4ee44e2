import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byId } from '../table/packs.ts';
import { levelAt, obstacleOn, terrainNear, whyNoFooting } from './ground.ts';
import { emptyMap, terrainKinds, type MapState } from './map.ts';
import { contains, disc, gapTo, rectangle, type Outline } from './outline.ts';
import { arcOf, between, cutShort, distance, inFront, legsOf, lengthOf } from './point.ts';
import { reachOf, route, whyNoWay } from './route.ts';
import { coverFrom, inSight } from './sight.ts';

type Piece = readonly [keyof typeof terrainKinds, Outline, height?: number];

function mapWith(...pieces: Piece[]): MapState {
  const terrain = pieces.map(([kind, outline, height], index) => ({
    id: `piece-${index}`,
    ...terrainKinds[kind],
    outline,
    ...(height && { height }),
  }));
  return { ...emptyMap, terrain: byId(terrain) };
}

const at = (x: number, y: number) => ({ x, y });
// Half inches make lines run exactly through corners and along sides, which is where geometry breaks.
const inches = (most: number) =>
  fc.oneof(
    fc.nat(2 * most).map((n) => n / 2),
    fc.nat(100 * most).map((n) => n / 100),
  );
const point = fc.record({ x: inches(36), y: inches(24) });
const side = fc.integer({ min: 1, max: 8 });
const outline = fc.oneof(
  fc.tuple(point, side, side).map(([{ x, y }, width, depth]) => rectangle(x, y, width, depth)),
  fc.tuple(point, side).map(([centre, size]) => disc(centre, size / 2)),
);
const kind = fc.constantFrom('wall', 'wall', 'cover', 'barrier', 'smoke', 'platform', 'pit');
const map = fc
  .array(fc.tuple(kind, outline), { maxLength: 10, size: 'max' })
  .map((pieces) => mapWith(...pieces));
const holds = (law: (map: MapState, a: { x: number; y: number }, b: { x: number; y: number }) => void) =>
  fc.assert(fc.property(map, point, point, law), { seed: 5150, numRuns: 300 });

test('whoever sees can be seen', () =>
  holds((map, a, b) => void expect(inSight(map, a, b)).toBe(inSight(map, b, a))));

test('the terrain near a point takes in every piece within the margin', () =>
  holds((map, a, b) => {
    const margin = b.x / 6;
    const within = Object.values(map.terrain).filter(({ outline }) => gapTo(outline, a) <= margin);
    expect(terrainNear(map, a, a, margin)).toEqual(expect.arrayContaining(within));
  }));

test('a clear walk never passes through a wall, or up or down a cliff', () =>
  holds((map, a, b) => {
    if (whyNoFooting(map, a) || obstacleOn(map, a, b)) return;
    const steps = Array.from({ length: 97 }, (_, index) => between(a, b, (index + 0.5) / 97));
    const inside = (step: typeof a) =>
      [at(1e-6, 1e-6), at(-1e-6, -1e-6)].map(({ x, y }) => at(step.x + x, step.y + y));
    expect(
      steps.filter((step) => inside(step).every((near) => whyNoFooting(map, near)?.includes('in the way'))),
    ).toEqual([]);
    expect(levelAt(map, b)).toBe(levelAt(map, a));
  }));

test('a route is a legal walk, is no shorter than the straight line, and is found at its own length', () =>
  holds((map, a, b) => {
    const way = route(map, a, b);
    if (!way) return;
    expect([way[0], way.at(-1)]).toEqual([a, b]);
    expect(whyNoWay(map, way, Infinity)).toBeUndefined();
    expect(lengthOf(way)).toBeGreaterThanOrEqual(distance(a, b) - 1e-9);
    expect(route(map, a, b, lengthOf(way) + 0.1)).toBeDefined();
  }));

test('what is shown as within reach is within the move', () =>
  holds(
    (map, a) =>
      void expect([...reachOf(map, a, 8)].flat().filter((end) => distance(a, end) > 8.02)).toEqual([]),
  ));

test('a path cut short is that long, and stays on the path', () =>
  holds((_, a, b) => {
    const path = [a, b, at(a.x, b.y)];
    const cut = cutShort(path, 5);
    expect(lengthOf(cut)).toBeCloseTo(Math.min(5, lengthOf(path)), 1);
    expect(legsOf(cut).map(([from]) => from)).toEqual(path.slice(0, cut.length - 1));
  }));

test('no line slips between two walls that touch', () => {
  const walls = mapWith(
    ['wall', rectangle(5, 0, 1, 5)],
    ['wall', rectangle(5, 5, 1, 5)],
    ['wall', rectangle(6, 10, 4, 1)],
  );
  expect(inSight(walls, at(0, 5), at(9, 5))).toBe(false);
  expect(obstacleOn(walls, at(4, 12), at(8, 8))?.kind).toBe('wall');
});

test('cover shelters who is in it or close behind it, from that side only', () => {
  const crates = mapWith(['cover', rectangle(10, 8, 1, 4)]);
  const covered = (shooter: number, target: number) =>
    coverFrom(crates, at(shooter, 10), at(target, 10)) !== undefined;
  expect([covered(0, 10.5), covered(0, 12), covered(0, 14), covered(20, 12), covered(9.5, 20)]).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(coverFrom(mapWith(['wall', rectangle(10, 0, 1, 9.8)]), at(0, 10), at(12, 10))).toBeDefined();
});

test('a tower hides the ground behind it, and a bridge crosses a pit', () => {
  const tower = mapWith(['platform', rectangle(10, 8, 4, 4)]);
  expect([inSight(tower, at(0, 10), at(20, 10)), inSight(tower, at(12, 10), at(20, 10))]).toEqual([
    false,
    true,
  ]);
  const bridge = mapWith(['pit', rectangle(10, -1, 6, 26)], ['platform', rectangle(9, 15, 8, 2), 1]);
  expect(obstacleOn(bridge, at(5, 5), at(20, 5))).toMatchObject({ kind: 'drop', after: 5, depth: 8 });
  expect(route(bridge, at(5, 5), at(20, 5))?.some(({ y }) => y > 15)).toBe(true);
});

test('arcs, shapes and gaps', () => {
  const north = { at: at(5, 5), facing: at(0, -1) };
  expect([at(5, 0), at(9, 5), at(5, 9), at(0, 5)].map((each) => arcOf(north, each))).toEqual([
    'front',
    'right',
    'rear',
    'left',
  ]);
  expect([inFront(north, at(9, 5)), inFront(north, at(9, 5.01))]).toEqual([true, false]);
  expect([contains(disc(at(0, 0), 2), at(1.3, 1.3)), contains(disc(at(0, 0), 2), at(1.5, 1.5))]).toEqual([
    true,
    false,
  ]);
  expect(gapTo(rectangle(0, 0, 1, 1), at(4, 5))).toBe(5);
});
