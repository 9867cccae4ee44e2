import { refuseIf } from '../../../engine/refusal.ts';
import { obstacleOn, shortOf, whyNoFooting } from '../../../map/ground.ts';
import { type Size } from '../../../map/limits.ts';
import { radiusOf, type LooseObject } from '../../../map/map.ts';
import { nearestOnLine } from '../../../map/outline.ts';
import {
  baseRadius,
  direction,
  distance,
  dot,
  hundredths,
  minus,
  plus,
  snapped,
} from '../../../map/point.ts';
import type { Point } from '../../../map/point.ts';
import { find } from '../../../table/guards.ts';
import { fighters, inPlay, type Game, type GameTransaction } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import { whyNoPush } from '../legal.ts';
import { plainTrial, pushTrial, trialOf } from '../passes.ts';
import type { Figure, Step, StepOf } from '../schemas.ts';
import { pushes } from '../terms.ts';
import { mark, travel } from './changes.ts';
import { knockDown } from './damage.ts';
import { d6, rollTest } from './dice.ts';
import { strike } from './melee.ts';

interface Slide {
  /** From the start to where it stops. Over an edge, the last two points are the brink and the floor below. */
  readonly path: Point[];
  readonly depth: number;
}

function slideOf(game: Game, jedi: Figure, from: Point, inches: number): Slide {
  const way = direction(jedi.at, from);
  const to = snapped(plus(from, way, inches));
  const obstacle = obstacleOn(game, from, to);
  if (!obstacle) return { path: [from, to], depth: 0 };
  const path = [from, shortOf(from, to, obstacle)];
  const below = snapped(plus(from, way, obstacle.after + baseRadius));
  const falls = obstacle.kind === 'drop' && !whyNoFooting(game, below);
  return falls ? { path: [...path, below], depth: hundredths(obstacle.depth) } : { path, depth: 0 };
}

/** A pushed thing fights one melee with the first figure in its way, and goes on whoever wins. */
function collide(
  tx: GameTransaction,
  thing: Figure | LooseObject,
  size: Size,
  { path: [from, to] }: Slide,
): Step[] {
  const { game } = tx.state;
  if (!from || !to) return [];
  const [struck] = fighters(game)
    .filter(({ id, at }) => id !== thing.id && dot(minus(at, from), minus(to, from)) > 0)
    .filter(({ at }) => distance(at, nearestOnLine(from, to, at)) < baseRadius + radiusOf[size] - 0.1)
    .sort((a, b) => distance(from, a.at) - distance(from, b.at));
  if (!struck) return [];
  const { rep } = pushes[size];
  const flying = { id: null, name: `${thing.name}, hurled at ${struck.name}` };
  const margin =
    rollTest(tx, flying, 'melee', plainTrial(rep, [], true)).passes -
    rollTest(tx, struck, 'melee', trialOf(game, struck, 'melee')).passes;
  if (margin > 0) {
    return [
      {
        kind: 'damage',
        figure: struck.id,
        by: null,
        weapon: thing.name,
        impact: rep - 1,
        severe: margin >= 2,
      },
    ];
  }
  return margin < 0 && 'side' in thing && thing.side !== struck.side ? [strike(struck, thing, -margin)] : [];
}

function shove(tx: GameTransaction, jedi: Figure, figure: Figure, inches: number, down: boolean): Step[] {
  const slide = slideOf(tx.state.game, jedi, figure.at, inches);
  const marks = { locked: false, hanging: false, moved: true };
  travel(tx, figure, 'pushed', slide.path.slice(0, 2), { facing: figure.facing, marks });
  const landing: Step = {
    kind: 'land',
    figure: figure.id,
    path: slide.path.slice(1),
    depth: slide.depth,
    down,
  };
  return [...collide(tx, figure, 'medium', slide), landing];
}

/** The end of a push: on the floor, at the brink, or over it. Only a Jedi gets a save. */
export function land(tx: GameTransaction, { figure: id, path, depth, down }: StepOf<'land'>): Step[] {
  const figure = tx.state.game.figures[id];
  if (!inPlay(figure)) return [];
  if (depth > 0 && figure.jedi) {
    const { passes } = rollTest(tx, figure, 'save', trialOf(tx.state.game, figure, 'save'));
    if (passes === 1) mark(tx, figure, 'hanging', { prone: true, hanging: true });
    if (passes > 0) return [];
  }
  if (depth > 0) travel(tx, figure, 'fell', path, { facing: figure.facing });
  if (down && !figure.stunned) knockDown(tx, figure);
  if (depth <= 2 || (figure.jedi && figure.rep >= 6)) return [];
  const weapon = `A fall of ${depth}″`;
  return [{ kind: 'damage', figure: id, by: null, weapon, impact: Math.floor(depth - 2), severe: false }];
}

export function pushFigure(tx: GameTransaction, jedi: Figure, figure: Figure, resisted: boolean): Step[] {
  const { inches } = pushes.medium;
  const { passes } = rollTest(tx, jedi, 'push', pushTrial(jedi, 'medium', resisted));
  if (resisted) {
    const margin = passes - rollTest(tx, figure, 'resist', trialOf(tx.state.game, figure, 'resist')).passes;
    return margin > 0 ? shove(tx, jedi, figure, margin === 2 ? inches : inches / 2, margin === 2) : [];
  }
  return passes === 2 || (passes === 1 && figure.rep < jedi.rep) ? shove(tx, jedi, figure, inches, true) : [];
}

function pushObject(tx: GameTransaction, jedi: Figure, object: LooseObject): Step[] {
  const { inches, penalty } = pushes[object.size];
  const { passes } = rollTest(tx, jedi, 'push', pushTrial(jedi, object.size, false));
  if (passes === 0 || (passes === 1 && penalty > 0)) return [];
  const face = passes === 1 ? d6(tx) : null;
  const slide = slideOf(tx.state.game, jedi, object.at, face ?? inches);
  const gone = hundredths(distance(object.at, slide.path.at(-1) ?? object.at));
  tx.emit({ type: 'object-pushed', object: object.id, path: slide.path, inches: gone, face });
  return collide(tx, object, object.size, slide);
}

export function forcePush(
  tx: GameTransaction,
  jedi: Figure,
  { figure: id, target: targetId }: IntentOf<'force-push'>,
): Step[] {
  const { game } = tx.state;
  const target = game.figures[targetId] ?? find(game.objects, targetId, 'target');
  refuseIf('not-allowed', whyNoPush(game, jedi, target));
  const finish: Step = { kind: 'finish', figure: id };
  if ('size' in target) return [...pushObject(tx, jedi, target), finish];
  if (target.jedi) return [{ kind: 'resist', figure: target.id, foe: id }, finish];
  return [...pushFigure(tx, jedi, target, false), finish];
}
