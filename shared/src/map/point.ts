// Only + − × ÷ and the square root are used in this folder. IEEE 754 fixes their results to the last bit,
// which it does not do for trigonometry, so a facing is a direction and never an angle.

/** Inches from the table's top left corner, or a direction. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Anything that stands on the map and faces somewhere. */
export interface Stance {
  readonly at: Point;
  readonly facing: Point;
}

/** A figure's base is an inch across. */
export const baseRadius = 0.5;

/** Places are stored to a hundredth of an inch. Adding 0 turns −0, which JSON cannot hold, into 0. */
export function hundredths(inches: number): number {
  return Math.round(inches * 100) / 100 + 0;
}

export function snapped({ x, y }: Point): Point {
  return { x: hundredths(x), y: hundredths(y) };
}

export function plus(a: Point, b: Point, times = 1): Point {
  return { x: a.x + b.x * times, y: a.y + b.y * times };
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

export function distance(a: Point, b: Point): number {
  // With no point made for it, because a route asks this a hundred thousand times.
  const x = a.x - b.x;
  const y = a.y - b.y;
  return Math.sqrt(x * x + y * y);
}

/** Measures as a tape does, to a tenth of an inch, so that what reads 8″ is within 8″. */
export function tape(inches: number): number {
  return Math.round(inches * 10) / 10 + 0;
}

export function within(a: Point, b: Point, inches: number): boolean {
  return tape(distance(a, b)) <= inches;
}

export function inchesText(inches: number): string {
  return `${tape(inches)}″`;
}

/** One inch long. From a place to itself, it points right. */
export function direction(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length === 0 ? { x: 1, y: 0 } : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function facingTo(from: Point, to: Point): Point {
  return snapped(direction(from, to));
}

export function towards(from: Point, to: Point, inches: number): Point {
  return plus(from, direction(from, to), inches);
}

export function between(a: Point, b: Point, share: number): Point {
  return plus(a, minus(b, a), share);
}

/** A quarter turn clockwise, as seen on the screen. */
export function rightOf({ x, y }: Point): Point {
  return { x: -y, y: x };
}

/** The 180° ahead, edges included. */
export function inFront({ at, facing }: Stance, point: Point): boolean {
  return dot(facing, minus(point, at)) >= 0;
}

/** Which 90° quarter a point lies in. */
export function arcOf({ at, facing }: Stance, point: Point): 'front' | 'right' | 'rear' | 'left' {
  const [ahead, aside] = [dot(facing, minus(point, at)), cross(facing, minus(point, at))];
  if (Math.abs(ahead) >= Math.abs(aside)) return ahead >= 0 ? 'front' : 'rear';
  return aside > 0 ? 'right' : 'left';
}

/** Directions all the way round, clockwise from the right. Each `halvings` doubles the first four. */
export function compass(halvings: number): Point[] {
  const origin = { x: 0, y: 0 };
  if (halvings === 0) return [1, 0, -1, 0].map((x, index) => ({ x, y: [0, 1, 0, -1][index] ?? 0 }));
  return compass(halvings - 1).flatMap((way, index, all) => [
    way,
    direction(origin, plus(way, all[(index + 1) % all.length] ?? way)),
  ]);
}

export function legsOf(path: readonly Point[]): [Point, Point][] {
  return path.slice(1).map((to, index) => [path[index] ?? to, to]);
}

export function lengthOf(path: readonly Point[]): number {
  return legsOf(path).reduce((total, [from, to]) => total + distance(from, to), 0);
}

/** The first so many inches of a path. */
export function cutShort(path: readonly Point[], inches: number): Point[] {
  const kept = path.slice(0, 1);
  let left = inches;
  for (const [from, to] of legsOf(path)) {
    const length = distance(from, to);
    if (length > left) return left > 0 ? [...kept, snapped(towards(from, to, left))] : kept;
    kept.push(to);
    left -= length;
  }
  return kept;
}
