import { highestStep, levelAt, terrainNear } from './ground.ts';
import type { MapState, Terrain } from './map.ts';
import { contains, crossings, gapTo } from './outline.ts';
import { baseRadius, direction, plus, rightOf, type Point } from './point.ts';

/** How close behind a piece of cover a figure must be to gain from it. */
const coverReach = 1.5;

function hides(map: MapState, { outline, blocksSight, height }: Terrain, a: Point, b: Point): boolean {
  if (!blocksSight && height <= 0) return false;
  if (crossings(outline, a, b).length === 0 || contains(outline, a) || contains(outline, b)) return false;
  return blocksSight || height > Math.max(levelAt(map, a), levelAt(map, b)) + highestStep;
}

/** What hides two places from each other. Terrain does not hide what stands in it. `likely` is tried first. */
export function sightBlocker(map: MapState, a: Point, b: Point, likely?: Terrain): Terrain | undefined {
  // Always measured from the same end, so that rounding cannot let one see without being seen.
  if (b.x < a.x || (b.x === a.x && b.y < a.y)) return sightBlocker(map, b, a, likely);
  if (likely && hides(map, likely, a, b)) return likely;
  return terrainNear(map, a, b).find((piece) => hides(map, piece, a, b));
}

export function inSight(map: MapState, one: Point, other: Point): boolean {
  return sightBlocker(map, one, other) === undefined;
}

/** What shelters a target from a shooter: cover that it is in or close behind, or a corner that hides half its base. */
export function coverFrom(map: MapState, shooter: Point, target: Point): Terrain | undefined {
  const side = rightOf(direction(shooter, target));
  return terrainNear(map, target, target, coverReach).find(({ outline, cover, blocksSight }) => {
    if (!cover && !blocksSight) return false;
    if (contains(outline, target)) return cover;
    if (gapTo(outline, target) > coverReach || contains(outline, shooter)) return false;
    const marks = blocksSight ? [0, baseRadius, -baseRadius] : [0];
    return marks.some((aside) => crossings(outline, shooter, plus(target, side, aside)).length > 0);
  });
}
