import type { ById } from '../engine/records.ts';
import { obstacleOn, shortOf, terrainNear, whyNoFooting, whyStopped } from './ground.ts';
import { mapLimits } from './limits.ts';
import { onBoard, type MapState, type Terrain } from './map.ts';
import { contains, gapTo, middleOf, nearestOnLine, type Outline } from './outline.ts';
import { compass, direction, distance, inchesText, legsOf, lengthOf, plus, snapped } from './point.ts';
import { tape, towards, type Point } from './point.ts';

/** How wide of a corner a walker goes. */
const berth = 0.7;

/** Places just off a shape's corners. A floor has them on both sides, because it can be walked on. */
function turningPoints({ outline, height }: Terrain): Point[] {
  const corners = outline.length > 12 ? outline.filter((_, index) => index % 2 === 0) : outline;
  return corners.flatMap((corner, index) => {
    const [before, after] = [
      corners.at(index - 1) ?? corner,
      corners[(index + 1) % corners.length] ?? corner,
    ];
    const outward = plus(plus(corner, direction(before, corner)), direction(after, corner));
    const sides = [berth, -berth].map((inches) => snapped(towards(corner, outward, inches)));
    return height === 0 ? sides.filter((point) => !contains(outline, point)) : sides;
  });
}

const cornersByMap = new WeakMap<ById<Terrain>, { board: MapState['board']; corners: Point[] }>();

/** Where a walk can turn. They are found once for each map. */
export function cornersOf(map: MapState): Point[] {
  const known = cornersByMap.get(map.terrain);
  if (known?.board === map.board) return known.corners;
  const corners = Object.values(map.terrain)
    .filter(({ blocksMove, height }) => blocksMove || height !== 0)
    .flatMap(turningPoints)
    .filter((at) => !whyNoFooting(map, at));
  cornersByMap.set(map.terrain, { board: map.board, corners });
  return corners;
}

interface Walk {
  readonly at: Point;
  readonly inches: number;
  readonly path: readonly Point[];
}

/** A corner, and the best walk that might go on to it. Most such legs are never tried. */
interface Hope {
  readonly at: Point;
  readonly place: number;
  readonly toGo: number;
  via: Walk | undefined;
  inches: number;
  blocked: Set<Walk> | undefined;
}

/** How many legs one search may try. Every pair of corners on a full map would hold up the server. */
const mostTries = 4000;
/** Among more corners than this, a search leans towards its goal, and settles for a walk that may not be the shortest. */
const crowded = 250;

/** The first place of the least finite number, or -1. */
function placeOfLeast(numbers: Float64Array): number {
  let place = -1;
  let least = Infinity;
  for (let at = 0; at < numbers.length; at++) {
    const number = numbers[at] ?? Infinity;
    if (number >= least) continue;
    place = at;
    least = number;
  }
  return place;
}

/** The shortest walk to each corner within reach, the most promising first. */
function* walks(map: MapState, from: Point, most: number, goal?: Point): Generator<Walk> {
  const toGoal = (at: Point): number => (goal ? distance(at, goal) : 0);
  const hopes = cornersOf(map)
    .filter((at) => distance(from, at) + toGoal(at) <= most)
    .map((at, place): Hope => ({
      at,
      place,
      toGo: toGoal(at),
      via: undefined,
      inches: Infinity,
      blocked: undefined,
    }));
  const lean = hopes.length > crowded ? 1.5 : 1;
  // Apart from the hopes, because every try looks through them all.
  const ranks = new Float64Array(hopes.length).fill(Infinity);
  const made: Walk[] = [];
  const consider = (hope: Hope, walk: Walk): void => {
    const inches = walk.inches + distance(walk.at, hope.at);
    if (inches >= hope.inches || inches + hope.toGo > most || hope.blocked?.has(walk)) return;
    hope.via = walk;
    hope.inches = inches;
    ranks[hope.place] = inches + lean * hope.toGo;
  };
  let walk: Walk | undefined = { at: from, inches: 0, path: [from] };
  for (let tries = 0; tries < mostTries; tries++) {
    if (walk) yield walk;
    if (walk && walk.path.length < mapLimits.waypoints) {
      const latest = walk;
      made.push(latest);
      hopes.forEach((hope) => consider(hope, latest));
    }
    const best = hopes[placeOfLeast(ranks)];
    if (!best?.via) return;
    const { at, via, inches } = best;
    walk = obstacleOn(map, via.at, at) ? undefined : { at, inches, path: [...via.path, at] };
    ranks[best.place] = Infinity;
    // No later walk can better a corner that has been reached.
    best.inches = walk ? 0 : Infinity;
    if (walk) continue;
    (best.blocked ??= new Set()).add(via);
    made.forEach((earlier) => consider(best, earlier));
  }
}

/** The shortest way to walk there, round walls and edges, with both ends included. */
export function route(map: MapState, from: Point, to: Point, most = Infinity): Point[] | undefined {
  if (whyNoFooting(map, to)) return undefined;
  for (const { at, inches, path } of walks(map, from, most + 0.05, to)) {
    if (tape(inches + distance(at, to)) <= most && !obstacleOn(map, at, to)) return [...path, to];
  }
  return undefined;
}

/** Why a path, with both ends included, cannot be walked in so many inches. */
export function whyNoWay(map: MapState, path: readonly Point[], most: number): string | undefined {
  if (path.some((point, index) => index > 0 && !onBoard(map.board, point))) return 'That is off the table.';
  for (const [from, to] of legsOf(path)) {
    const obstacle = obstacleOn(map, from, to);
    if (obstacle) return whyStopped(obstacle);
  }
  const length = lengthOf(path);
  return tape(length) > most
    ? `That is ${inchesText(length)}, and the most is ${inchesText(most)}.`
    : undefined;
}

const spokes = compass(4);

/** Everywhere that can be walked to, as overlapping shapes to draw. */
export function* reachOf(map: MapState, from: Point, most: number): Generator<Outline, void> {
  for (const { at, inches } of walks(map, from, most))
    yield spokes.map((way) => {
      const end = plus(at, way, most - inches);
      const obstacle = obstacleOn(map, at, end);
      return obstacle ? shortOf(at, end, obstacle, 0) : snapped(end);
    });
}

/** Places within a straight walk that are tucked behind terrain, as seen from `threat`. Nearest first. */
export function sheltersFrom(map: MapState, from: Point, threat: Point, most: number): Point[] {
  return terrainNear(map, from, from, most)
    .filter(({ cover, blocksSight }) => cover || blocksSight)
    .flatMap((piece) => {
      const { outline } = piece;
      const sides = outline.map((b, index) => nearestOnLine(outline.at(index - 1) ?? b, b, from));
      const nearest = sides.sort((a, b) => distance(from, a) - distance(from, b)).slice(0, 4);
      return [...nearest, middleOf(outline)]
        .map((point) => snapped(towards(point, threat, -berth)))
        .filter((point) => !piece.blocksMove || gapTo(outline, point) > 0.3);
    })
    .filter((point) => tape(distance(from, point)) <= most && !obstacleOn(map, from, point))
    .sort((a, b) => distance(from, a) - distance(from, b));
}
