import { between, compass, direction, distance, dot, minus, plus, rightOf } from './point.ts';
import { snapped, type Point } from './point.ts';

/** The corners of a shape, in order. */
export type Outline = readonly Point[];

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function rectangle(x: number, y: number, width: number, height: number): Point[] {
  const [right, bottom] = [x + width, y + height];
  return [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
  ].map(snapped);
}

/** A circle, as sixteen corners. */
export function disc(centre: Point, radius: number): Point[] {
  return compass(2).map((way) => snapped(plus(centre, way, radius)));
}

/** A rectangle that starts at `from` and runs toward `toward`. */
export function strip(from: Point, toward: Point, length: number, width: number): Point[] {
  const way = direction(from, toward);
  const [side, end] = [rightOf(way), plus(from, way, length)];
  const half = width / 2;
  return [plus(from, side, half), plus(end, side, half), plus(end, side, -half), plus(from, side, -half)];
}

export function boundsOf(outline: Outline): Bounds {
  const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function middleOf(outline: Outline): Point {
  const { left, top, right, bottom } = boundsOf(outline);
  return snapped({ x: (left + right) / 2, y: (top + bottom) / 2 });
}

export function contains(outline: Outline, { x, y }: Point): boolean {
  let inside = false;
  let a = outline.at(-1);
  for (const b of outline) {
    if (a && a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    a = b;
  }
  return inside;
}

/** A line through a corner must not slip between the two sides that meet there. */
const slack = 1e-9;

/** Where a line meets a shape's sides, as shares of the way from `from` to `to`. Touching counts. */
export function crossings(outline: Outline, from: Point, to: Point): number[] {
  const wayX = to.x - from.x;
  const wayY = to.y - from.y;
  const shares: number[] = [];
  let a = outline[outline.length - 1] ?? from;
  // Written out in numbers, because a move runs this thousands of times.
  for (const b of outline) {
    const turn = wayX * (b.y - a.y) - wayY * (b.x - a.x);
    const along = ((a.x - from.x) * wayY - (a.y - from.y) * wayX) / turn;
    if (turn !== 0 && along >= -slack && along <= 1 + slack) {
      const share = ((a.x - from.x) * (b.y - a.y) - (a.y - from.y) * (b.x - a.x)) / turn;
      if (share >= 0 && share <= 1 + slack) shares.push(share);
    }
    a = b;
  }
  return shares;
}

export function nearestOnLine(from: Point, to: Point, point: Point): Point {
  const way = minus(to, from);
  const square = dot(way, way);
  return square === 0
    ? from
    : between(from, to, Math.max(0, Math.min(1, dot(minus(point, from), way) / square)));
}

/** How far a point is from a shape. Inside it, that is 0. */
export function gapTo(outline: Outline, point: Point): number {
  if (contains(outline, point)) return 0;
  const gaps = outline.map((b, index) =>
    distance(point, nearestOnLine(outline.at(index - 1) ?? b, b, point)),
  );
  return Math.min(...gaps);
}
