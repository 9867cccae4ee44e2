import { levelAt, whyNoFooting } from './ground.ts';
import { onBoard, type Board, type MapState } from './map.ts';
import { baseRadius, distance, snapped, type Point } from './point.ts';

// Where the table itself puts a figure down, so that it is neither on another nor off the edge.

/** Between the middles of two bases that are plainly apart. */
const elbowRoom = 1.4;

export function isRoomy(map: MapState, at: Point, taken: readonly Point[], gap = elbowRoom): boolean {
  return taken.every((other) => distance(other, at) >= gap) && !whyNoFooting(map, at);
}

/** The nearest place on the table with room for a base. */
export function ontoBoard({ width, depth }: Board, { x, y }: Point): Point {
  const inside = (value: number, most: number): number =>
    Math.max(baseRadius, Math.min(most - baseRadius, value));
  return { x: inside(x, width), y: inside(y, depth) };
}

/** The nearest free place, on a grid of `step` inches. It is in a pit only if `near` is. */
export function roomNear(map: MapState, near: Point, taken: readonly Point[], step = 1.5): Point | undefined {
  const { board } = map;
  const centre = onBoard(board, near) ? near : ontoBoard(board, near);
  const lowest = Math.min(0, levelAt(map, near));
  // There is nearly always room close by, which spares sorting the whole table.
  for (const rings of [4, Math.ceil(Math.max(board.width, board.depth) / step)]) {
    const offsets = Array.from(
      { length: 2 * rings + 1 },
      (_, at) => step * (at % 2 ? (at + 1) / 2 : -at / 2),
    );
    const spot = offsets
      .flatMap((x) => offsets.map((y) => snapped({ x: centre.x + x, y: centre.y + y })))
      .filter((at) => onBoard(board, at))
      .sort((a, b) => distance(a, centre) - distance(b, centre))
      .find((at) => isRoomy(map, at, taken) && levelAt(map, at) >= lowest);
    if (spot) return spot;
  }
  return undefined;
}

export function stranded<Thing extends { readonly at: Point | null }>(
  board: Board,
  things: readonly Thing[],
): (Thing & { readonly at: Point })[] {
  return things.filter((thing): thing is Thing & { at: Point } => !!thing.at && !onBoard(board, thing.at));
}
