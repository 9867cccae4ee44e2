import type { ById } from '../engine/records.ts';
import { remembered } from '../engine/remembered.ts';
import { onBoard, type MapState, type Terrain } from './map.ts';
import { boundsOf, contains, crossings, gapTo, type Bounds } from './outline.ts';
import { between, distance, snapped, towards, type Point } from './point.ts';

/** The highest step that can be walked up or down. Anything more is an edge. */
export const highestStep = 2;

interface Surveyed {
  readonly box: Bounds;
  readonly piece: Terrain;
}

const stripInches = 4;
const surveyOf = remembered((terrain: ById<Terrain>) => ({
  all: Object.values(terrain).map((piece): Surveyed => ({ box: boundsOf(piece.outline), piece })),
  strips: new Map<number, Surveyed[]>(),
}));

/** Most questions are about a point or a short step, and need only one upright strip of the map. */
function terrainBetween(terrain: ById<Terrain>, left: number, right: number): readonly Surveyed[] {
  const { all, strips } = surveyOf(terrain);
  const start = Math.floor(left / stripInches) * stripInches;
  const end = start + 2 * stripInches;
  if (right > end) return all;
  const strip = strips.get(start) ?? all.filter(({ box }) => box.left <= end && box.right >= start);
  strips.set(start, strip);
  return strip;
}

/** The terrain that could touch a line, or come within `margin` of it. Every sight line and step starts here. */
export function terrainNear({ terrain }: MapState, a: Point, b: Point, margin = 0): Terrain[] {
  const left = Math.min(a.x, b.x) - margin;
  const right = Math.max(a.x, b.x) + margin;
  const top = Math.min(a.y, b.y) - margin;
  const bottom = Math.max(a.y, b.y) + margin;
  const near: Terrain[] = [];
  const [wayX, wayY] = [b.x - a.x, b.y - a.y];
  for (const { box, piece } of terrainBetween(terrain, left, right)) {
    if (box.left > right || box.right < left || box.top > bottom || box.bottom < top) continue;
    // A long slanting line passes most of the boxes between its ends on one side.
    const aside = wayX * (box.top + box.bottom - 2 * a.y) - wayY * (box.left + box.right - 2 * a.x);
    const pad = 2 * margin + 1e-6;
    const spread =
      Math.abs(wayX) * (box.bottom - box.top + pad) + Math.abs(wayY) * (box.right - box.left + pad);
    if (Math.abs(aside) <= spread) near.push(piece);
  }
  return near;
}

export function terrainAt(map: MapState, point: Point): Terrain[] {
  return terrainNear(map, point, point).filter(({ outline }) => contains(outline, point));
}

/** Where floors overlap the highest counts, so a bridge can be laid over a pit. */
export function levelAt(map: MapState, point: Point): number {
  const floors = terrainAt(map, point).filter(({ height }) => height !== 0);
  return floors.length > 0 ? Math.max(...floors.map(({ height }) => height)) : 0;
}

/** Why nothing can stand here, if nothing can. */
export function whyNoFooting(map: MapState, point: Point): string | undefined {
  if (!onBoard(map.board, point)) return 'That is off the table.';
  // Its sides count too, because every line from there would touch it.
  const wall = terrainNear(map, point, point).find(
    ({ blocksMove, outline }) => blocksMove && gapTo(outline, point) < 1e-6,
  );
  return wall && `Nobody can stand there. ${wall.name} is in the way.`;
}

export interface Obstacle {
  /** A `rise` goes up too steeply to walk, and a `drop` down. */
  readonly kind: 'wall' | 'rise' | 'drop' | 'table-edge';
  readonly name: string;
  /** Inches from the start of the line. */
  readonly after: number;
  /** For a drop, how far down it goes. */
  readonly depth: number;
}

function tableEdge({ board }: MapState, from: Point, to: Point): Obstacle | undefined {
  if (onBoard(board, to)) return undefined;
  const share = (start: number, end: number, most: number): number =>
    end < 0 ? start / (start - end) : end > most ? (most - start) / (end - start) : 1;
  const inside = onBoard(board, from)
    ? Math.min(share(from.x, to.x, board.width), share(from.y, to.y, board.depth))
    : 0;
  return { kind: 'table-edge', name: 'The edge of the table', after: inside * distance(from, to), depth: 0 };
}

function firstEdge(map: MapState, floors: readonly Terrain[], from: Point, to: Point): Obstacle | undefined {
  const length = distance(from, to);
  const steps = floors
    .flatMap(({ name, outline }) => crossings(outline, from, to).map((share) => ({ name, share })))
    .sort((a, b) => a.share - b.share);
  let level = steps.length > 0 ? levelAt(map, from) : 0;
  for (const [index, { name, share }] of steps.entries()) {
    const next = steps[index + 1]?.share;
    // Two floors that share a side are crossed at once.
    if (next !== undefined && next - share < 1e-6) continue;
    const beyond = levelAt(map, next === undefined ? to : between(from, to, (share + next) / 2));
    const depth = level - beyond;
    if (Math.abs(depth) > highestStep)
      return { kind: depth > 0 ? 'drop' : 'rise', name, after: share * length, depth };
    level = beyond;
  }
  return undefined;
}

/** The first thing that stops a straight walk. Someone who has had a wall drawn over them can walk out. */
export function obstacleOn(map: MapState, from: Point, to: Point): Obstacle | undefined {
  const near = terrainNear(map, from, to);
  let first = tableEdge(map, from, to);
  for (const { name, outline, blocksMove } of near) {
    const shares = blocksMove ? crossings(outline, from, to) : [];
    if (shares.length === 0 || contains(outline, from)) continue;
    const after = Math.min(...shares) * distance(from, to);
    if (!first || after < first.after) first = { kind: 'wall', name, after, depth: 0 };
  }
  const floors = near.filter(({ height }) => height !== 0);
  const edge = floors.length > 0 ? firstEdge(map, floors, from, to) : undefined;
  return edge && (!first || edge.after < first.after) ? edge : first;
}

/** The last good footing before an obstacle. */
export function shortOf(from: Point, to: Point, { after }: Obstacle, gap = 0.4): Point {
  return after > gap ? snapped(towards(from, to, after - gap)) : from;
}

export function whyStopped({ kind, name }: Obstacle): string {
  if (kind === 'table-edge') return 'That is off the table.';
  if (kind === 'wall') return `${name} is in the way.`;
  return kind === 'rise'
    ? `${name} is too steep to climb.`
    : `${name} has a drop that is too far to step down.`;
}
