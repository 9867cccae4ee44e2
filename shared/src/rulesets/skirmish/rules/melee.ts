import { refuseIf } from '../../../engine/refusal.ts';
import { cutShort, lengthOf, within } from '../../../map/point.ts';
import { route } from '../../../map/route.ts';
import { figureOf } from '../characters.ts';
import {
  canReact,
  enemiesOf,
  foesOf,
  has,
  inPlay,
  strideOf,
  type Game,
  type GameTransaction,
} from '../game.ts';
import type { IntentOf } from '../intents.ts';
import { wayTo, whyNoCharge, whyNotActive, whyNotFree } from '../legal.ts';
import { trialOf } from '../passes.ts';
import { freeEnd } from '../plans.ts';
import type { Figure, Step, StepOf } from '../schemas.ts';
import { most, reach } from '../terms.ts';
import { mark } from './changes.ts';
import { rollTest } from './dice.ts';
import { speedUp, walk } from './moving.ts';
import { runAway, testReaction } from './reacting.ts';
import { fireAt } from './shooting.ts';

export function charge(
  tx: GameTransaction,
  figure: Figure,
  { figure: id, target }: IntentOf<'charge'>,
): Step[] {
  const foe = figureOf(tx, target);
  refuseIf('not-allowed', whyNoCharge(tx.state.game, figure, foe));
  // A Star chooses its result, and by asking to charge it has chosen.
  const result = figure.star ? 'charge' : testReaction(tx, figure, 'wanting-to-charge', foe);
  const finish: Step = { kind: 'finish', figure: id };
  if (result !== 'charge') return [{ kind: 'react', figure: id, foe: target, result, volleys: 0 }, finish];
  const go = figure.go && { ...figure.go, fresh: false, charging: true, seenBy: [target] };
  mark(tx, figure, 'charging', { go });
  return [
    { kind: 'being-charged', figure: target, foe: id },
    { kind: 'close-in', figure: id, foe: target },
    { kind: 'melee', figure: id, foe: target },
    finish,
  ];
}

export function beCharged(tx: GameTransaction, step: StepOf<'being-charged'>): Step[] {
  const { game } = tx.state;
  const [figure, foe] = [game.figures[step.figure], game.figures[step.foe]];
  if (!canReact(game, figure) || !foe) return [];
  const result = testReaction(tx, figure, 'being-charged', foe);
  if (result === 'run-away') runAway(tx, figure);
  // A charge is not stopped by a miss, so this volley counts as the last of its exchange.
  return result === 'fire-then-fight' ? fireAt(tx, figure, foe, false, most.volleys) : [];
}

function runAt(game: Game, figure: Figure, foe: Figure): Figure['at'][] | undefined {
  const way = route(game, figure.at, foe.at);
  return (
    way && freeEnd(game, figure, cutShort(way, Math.min(strideOf(figure), lengthOf(way) - 2 * reach.contact)))
  );
}

/** Goes on after each In Sight test. Each enemy tests only once, so it gets there or is stopped. */
export function closeIn(tx: GameTransaction, step: StepOf<'close-in'>): Step[] {
  const { game } = tx.state;
  const [figure, foe] = [game.figures[step.figure], game.figures[step.foe]];
  if (!figure?.go || !foe) return [];
  const { charging } = figure.go;
  const path = charging ? wayTo(game, figure, foe, strideOf(figure) + 0.1) : runAt(game, figure, foe);
  if (!path || path.length < 2) return [];
  const tests = walk(tx, figure, charging ? 'charged' : 'walked', path, foe.at);
  return tests.length > 0 ? [...tests, step] : [];
}

export function strike(winner: Figure, loser: Figure, margin: number): Step {
  const { name: weapon, impact } = winner.blade;
  return {
    kind: 'damage',
    figure: loser.id,
    by: winner.id,
    weapon,
    impact: impact[loser.armour],
    severe: margin >= 2,
  };
}

export function melee(tx: GameTransaction, step: StepOf<'melee'>): Step[] {
  const { figures } = tx.state.game;
  const [figure, foe] = [figures[step.figure], figures[step.foe]];
  if (!figure?.go || !inPlay(foe) || !within(figure.at, foe.at, reach.contact + 0.5)) return [];
  for (const each of [figure, foe]) if (!each.locked) mark(tx, each, 'locked', { locked: true });
  const passes = ({ id }: Figure, other: Figure): number =>
    rollTest(tx, figureOf(tx, id), 'melee', trialOf(tx.state.game, figureOf(tx, id), 'melee', other)).passes;
  const margin = passes(figure, foe) - passes(foe, figure);
  if (margin === 0) mark(tx, figure, 'tied', {});
  return margin === 0 ? [] : [margin > 0 ? strike(figure, foe, margin) : strike(foe, figure, -margin)];
}

export function fight(
  tx: GameTransaction,
  figure: Figure,
  { figure: id, target }: IntentOf<'fight'>,
): Step[] {
  refuseIf('not-allowed', whyNotActive(tx.state.game, figure));
  if (!foesOf(tx.state.game, figure).some((foe) => foe.id === target)) {
    refuseIf('not-allowed', `${figure.name} is not in melee with them. Charge first.`);
  }
  return [
    { kind: 'melee', figure: id, foe: target },
    { kind: 'finish', figure: id },
  ];
}

/** A Psycho's go is out of its commander's hands while a Terrifying enemy is on the table. */
export function frenzy(tx: GameTransaction, { figure: id }: StepOf<'frenzy'>): Step[] {
  const { game } = tx.state;
  const figure = game.figures[id];
  const foe = figure && enemiesOf(game, figure).find((enemy) => has(enemy, 'terrifying'));
  if (!foe || whyNotFree(game, figure)) return [];
  tx.emit({ type: 'figure-marked', figure: id, why: 'frenzied', marks: {} });
  speedUp(tx, figure);
  return [
    { kind: 'close-in', figure: id, foe: foe.id },
    { kind: 'react', figure: id, foe: foe.id, result: 'fire', volleys: 0 },
    { kind: 'finish', figure: id },
  ];
}
