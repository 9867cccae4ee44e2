import { obstacleOn, shortOf, whyNoFooting } from '../../map/ground.ts';
import type { Size } from '../../map/limits.ts';
import { radiusOf, type LooseObject } from '../../map/map.ts';
import { nearestOnLine } from '../../map/outline.ts';
import { baseRadius, direction, distance, dot, hundredths, minus, plus, snapped } from '../../map/point.ts';
import type { Point } from '../../map/point.ts';
import { fighters, type Game } from './game.ts';
import { chancesOf, chanceToBeat, pushTrial, trialOf } from './passes.ts';
import type { Figure } from './schemas.ts';
import { pushes } from './terms.ts';

// Where a Force push sends something. The rule and the buttons that foretell it both read this.

export type Pushed = Figure | LooseObject;

export function sizeOf(thing: Pushed): Size {
  return 'size' in thing ? thing.size : 'medium';
}

export interface Slide {
  /** From the start to where it stops. Over an edge, the last two points are the brink and the floor below. */
  readonly path: Point[];
  readonly depth: number;
  /** What cuts it short, other than a drop. */
  readonly stoppedBy?: string;
  /** The first figure in its way. */
  readonly struck: Figure | undefined;
}

function firstInWay(game: Game, thing: Pushed, to: Point): Figure | undefined {
  const from = thing.at;
  return fighters(game)
    .filter(({ id, at }) => id !== thing.id && dot(minus(at, from), minus(to, from)) > 0)
    .filter(
      ({ at }) => distance(at, nearestOnLine(from, to, at)) < baseRadius + radiusOf[sizeOf(thing)] - 0.1,
    )
    .sort((a, b) => distance(from, a.at) - distance(from, b.at))[0];
}

export function slideOf(
  game: Game,
  jedi: Figure,
  thing: Pushed,
  inches: number = pushes[sizeOf(thing)].inches,
): Slide {
  const from = thing.at;
  const way = direction(jedi.at, from);
  const far = snapped(plus(from, way, inches));
  const obstacle = obstacleOn(game, from, far);
  const to = obstacle ? shortOf(from, far, obstacle) : far;
  const slide = { path: [from, to], depth: 0, struck: firstInWay(game, thing, to) };
  if (!obstacle) return slide;
  const below = snapped(plus(from, way, obstacle.after + baseRadius));
  return obstacle.kind === 'drop' && !whyNoFooting(game, below)
    ? { ...slide, path: [from, to, below], depth: hundredths(obstacle.depth) }
    : { ...slide, stoppedBy: obstacle.name };
}

/** For a push that nobody resists. */
export function passesToMove(jedi: Figure, thing: Pushed): 1 | 2 {
  return ('size' in thing ? pushes[thing.size].penalty === 0 : thing.rep < jedi.rep) ? 1 : 2;
}

export function chanceToPush(game: Game, jedi: Figure, thing: Pushed, resisted: boolean): number {
  const trial = pushTrial(jedi, sizeOf(thing), resisted);
  if (resisted && 'rep' in thing) return chanceToBeat(trial, trialOf(game, thing, 'resist'));
  const [, one = 0, two = 0] = chancesOf(trial);
  return two + (passesToMove(jedi, thing) === 1 ? one : 0);
}
