import { refuseIf } from '../../../engine/refusal.ts';
import type { LooseObject } from '../../../map/map.ts';
import { distance, hundredths } from '../../../map/point.ts';
import { find } from '../../../table/guards.ts';
import { inPlay, type GameTransaction } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import { whyNoPush } from '../legal.ts';
import { plainTrial, pushTrial, trialOf } from '../passes.ts';
import { passesToMove, sizeOf, slideOf, type Pushed, type Slide } from '../push.ts';
import type { Figure, Step, StepOf } from '../schemas.ts';
import { pushes } from '../terms.ts';
import { foil, mark, travel } from './changes.ts';
import { knockDown } from './damage.ts';
import { d6, rollTest } from './dice.ts';
import { strike } from './melee.ts';

/** A pushed thing fights one melee with the first figure in its way, and goes on whoever wins. */
function collide(tx: GameTransaction, thing: Pushed, { struck }: Slide): Step[] {
  if (!struck) return [];
  const { game } = tx.state;
  const { rep } = pushes[sizeOf(thing)];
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
  if (margin < 0 && 'side' in thing && thing.side !== struck.side) return [strike(struck, thing, -margin)];
  return foil(tx, struck, `${struck.name} dodges, and ${thing.name} flies past.`);
}

function shove(tx: GameTransaction, jedi: Figure, figure: Figure, inches: number, down: boolean): Step[] {
  const slide = slideOf(tx.state.game, jedi, figure, inches);
  const marks = { locked: false, hanging: false, moved: true };
  travel(tx, figure, 'pushed', slide.path.slice(0, 2), { facing: figure.facing, marks });
  const landing: Step = {
    kind: 'land',
    figure: figure.id,
    path: slide.path.slice(1),
    depth: slide.depth,
    down,
  };
  return [...collide(tx, figure, slide), landing];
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
    if (margin <= 0)
      return foil(
        tx,
        figure,
        `${figure.name} holds firm. ${jedi.name} needed more passes than ${figure.name} had.`,
      );
    return shove(tx, jedi, figure, margin === 2 ? inches : inches / 2, margin === 2);
  }
  return passes >= passesToMove(jedi, figure)
    ? shove(tx, jedi, figure, inches, true)
    : failed(tx, jedi, figure, passes);
}

function failed(tx: GameTransaction, jedi: Figure, thing: Pushed, passes: number): Step[] {
  const hard = 'size' in thing ? 'something so big' : 'someone whose Rep is as high';
  const why = passes === 0 ? `${jedi.name} passed neither die.` : `It takes 2 passes to push ${hard}.`;
  return foil(tx, jedi, `${thing.name} does not budge. ${why}`);
}

function pushObject(tx: GameTransaction, jedi: Figure, object: LooseObject): Step[] {
  const { passes } = rollTest(tx, jedi, 'push', pushTrial(jedi, object.size, false));
  if (passes < passesToMove(jedi, object)) return failed(tx, jedi, object, passes);
  const face = passes === 1 ? d6(tx) : null;
  const slide = slideOf(tx.state.game, jedi, object, face ?? pushes[object.size].inches);
  const gone = hundredths(distance(object.at, slide.path.at(-1) ?? object.at));
  tx.emit({ type: 'object-pushed', object: object.id, path: slide.path, inches: gone, face });
  return collide(tx, object, slide);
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
