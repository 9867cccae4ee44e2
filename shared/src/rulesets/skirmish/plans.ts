import type { ById } from '../../engine/records.ts';
import { levelAt } from '../../map/ground.ts';
import type { Terrain } from '../../map/map.ts';
import { boundsOf, contains, middleOf } from '../../map/outline.ts';
import { cutShort, distance, lengthOf, snapped, tape, type Point } from '../../map/point.ts';
import { isRoomy } from '../../map/room.ts';
import { route, sheltersFrom, whyNoWay } from '../../map/route.ts';
import { coverFrom } from '../../map/sight.ts';
import { onTable, phaseOf, strideOf, zoneOf, type Game } from './game.ts';
import { whyNoRoom } from './legal.ts';
import type { Figure } from './schemas.ts';
import { most, reach, type Side } from './terms.ts';

// Sensible places and paths, for offers, for the bot and for followers in a group move.

/** Backs along a path until it ends somewhere that the figure can stand. */
export function freeEnd(game: Game, figure: Figure, path: readonly Point[]): Point[] | undefined {
  for (let inches = lengthOf(path); inches >= 0.5; inches -= 0.5) {
    const short = cutShort(path, inches);
    const end = short.at(-1) ?? figure.at;
    if (!whyNoRoom(game, end, figure) && !whyNoWay(game, short, tape(strideOf(figure)))) return short;
  }
  return undefined;
}

/** A figure keeps its `at` until it moves, so its routes are worked out once and not at each look. */
const routes = new WeakMap<Point, { terrain: ById<Terrain>; found: Map<string, Point[] | undefined> }>();

function knownRoute(game: Game, from: Point, to: Point): Point[] | undefined {
  let known = routes.get(from);
  if (known?.terrain !== game.terrain)
    routes.set(from, (known = { terrain: game.terrain, found: new Map() }));
  const key = `${to.x} ${to.y} ${game.board.width} ${game.board.depth}`;
  if (!known.found.has(key)) known.found.set(key, route(game, from, to));
  return known.found.get(key);
}

/** The nearest place within so many inches of `near` that the figure can walk to and that has cover from `threat`. */
export function wayToCover(
  game: Game,
  figure: Figure,
  threat: Point,
  near: Point,
  inches: number,
): Point[] | undefined {
  for (const spot of sheltersFrom(game, near, threat, inches).slice(0, 6)) {
    if (distance(spot, figure.at) < 0.5 || !coverFrom(game, threat, spot) || whyNoRoom(game, spot, figure))
      continue;
    const way = route(game, figure.at, spot, tape(strideOf(figure)));
    if (way) return way;
  }
  return undefined;
}

/** As far toward a goal as it can go, stopping `gap` short. With a `threat`, it gives up a little ground for cover. */
export function wayToward(
  game: Game,
  figure: Figure,
  goal: Point,
  gap: number,
  threat?: Point,
): Point[] | undefined {
  const whole = knownRoute(game, figure.at, goal);
  const way =
    whole && freeEnd(game, figure, cutShort(whole, Math.min(strideOf(figure), lengthOf(whole) - gap)));
  const end = way?.at(-1);
  if (!way || !end || !threat || lengthOf(way) < 5 || coverFrom(game, threat, end)) return way;
  return wayToCover(game, figure, threat, end, 2.5) ?? way;
}

/** Free places on a grid, nearest first: in a side's own area, or round `near` if that is given. */
export function freePlaces(game: Game, side: Side, count: number, near?: Point): Point[] {
  const zone = zoneOf(game, side);
  const centre = near ?? middleOf(zone);
  const { left, top, right, bottom } = boundsOf(zone);
  const rings = near ? 3 : Math.ceil(Math.max(right - left, bottom - top) / 3);
  const offsets = Array.from({ length: 2 * rings + 1 }, (_, index) => 1.5 * (index - rings));
  const grid = offsets
    .flatMap((x) => offsets.map((y) => snapped({ x: centre.x + x, y: centre.y + y })))
    .filter((at) => near ?? contains(zone, at))
    .sort((a, b) => distance(a, centre) - distance(b, centre));
  const taken = onTable(game).map(({ at }) => at);
  const free: Point[] = [];
  for (const at of grid) {
    if (free.length === count) break;
    if (isRoomy(game, at, taken, near && reach.base) && (near ?? levelAt(game, at) >= 0)) free.push(at);
  }
  return free;
}

export function whyNoRecruits(
  game: Game,
  side: Side,
  count: number,
  referee: boolean,
  hidden = false,
): string | undefined {
  const phase = phaseOf(game);
  if (phase === 'choosing' || phase === 'over') return 'The referee picks a battle first.';
  if (phase === 'fighting' && !referee) return 'Only the referee can bring in more figures now.';
  const all = Object.values(hidden ? { ...game.figures, ...game.hidden } : game.figures);
  const present = all.filter((figure) => figure.side === side).length;
  return present + count > most.figures ? `A side has at most ${most.figures} figures.` : undefined;
}
