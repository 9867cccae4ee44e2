import type { Actor } from '@cantina/shared/story/stage/still.ts';
import { extentOf } from '../art/figure.ts';

/** A group larger than this is drawn as this many. Its name still gives the number. */
export const mostDrawn = 200;
const leastArmy = 30;

/** How an actor fills its place. Lengths are in people, from between its feet. */
export interface Bulk {
  readonly width: number;
  readonly height: number;
  /** Of each figure, against its own look's size. */
  readonly scale: number;
  /** Its figures keep to the front as they grow fewer. */
  readonly closesUp?: true;
  /** Where the figure with this number stands. The first are at the back. */
  spot(index: number): Spot;
}

export interface Spot {
  readonly x: number;
  readonly y: number;
  /** Below 1 for a figure that is further off. */
  readonly size?: number;
}

/** In even ranks, an army would be a wall of specks. Its front rank is large, and the rest stretch into the distance. */
function armyOf(own: { width: number; height: number }, count: number, lift: number): Bulk {
  const [width, inFront, growth] = [2.6, 7, 1.35];
  const scale = Math.min(0.72 / own.height, width / (own.width * (0.3 + 0.75 * inFront)));
  const spots: Spot[] = [];
  let heads = own.height * scale + lift;
  for (let rank = 0; spots.length < count; rank++) {
    const across = Math.min(Math.round(inFront * growth ** rank), count - spots.length);
    const size = growth ** (-0.62 * rank);
    const [tall, span] = [own.height * scale * size, (width - own.width * scale * size) * (1 - rank * 0.02)];
    if (rank > 0) heads += tall * 0.3;
    for (let file = 0; file < across; file++)
      spots.push({ x: ((file + 0.5) / across - 0.5) * span, y: tall - heads, size });
  }
  return {
    width,
    height: heads,
    scale,
    closesUp: true,
    spot: (index) => spots[count - 1 - index] ?? { x: 0, y: 0 },
  };
}

export function bulkOf({ look, flying }: Pick<Actor, 'look' | 'flying'>, crowd: number): Bulk {
  const own = extentOf(look);
  const lift = flying ? 0.3 : 0;
  if (crowd <= 1) {
    const scale = Math.min(1, (flying ? 0.8 : 1.4) / own.height, 1.6 / own.width);
    const [width, height] = [Math.max(0.7, own.width * scale + 0.08), own.height * scale + lift];
    return { width, height, scale, spot: () => ({ x: 0, y: -lift }) };
  }
  const count = Math.min(crowd, mostDrawn);
  if (count >= leastArmy) return armyOf(own, count, lift / 2);
  const rows = count < 4 ? 1 : Math.max(2, Math.round(Math.sqrt(count / 2.2)));
  const across = Math.ceil(count / rows);
  const width = count < 3 ? 1.2 : count < 9 ? 1.5 : count < 25 ? 1.9 : 2.6;
  const scale = Math.min(
    0.9,
    width / (own.width * (0.5 + 0.72 * across)),
    (1.05 - lift / 2) / (own.height * (0.58 + 0.42 * rows)),
  );
  const step = (width - own.width * scale - 0.1) / (across - (rows > 1 ? 0.5 : 1));
  const rise = own.height * scale * 0.42;
  return {
    width,
    height: own.height * scale + rise * (rows - 1) + lift / 2,
    scale,
    spot(index) {
      const row = Math.floor(index / across);
      const column = (index % across) - (across - 1) / 2 + (rows > 1 ? (row % 2) / 2 - 0.25 : 0);
      return { x: column * step, y: (row + 1 - rows) * rise - lift / 2 };
    },
  };
}
