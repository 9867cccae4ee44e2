import type { Id } from '../../../engine/records.ts';
import { figureOf } from '../characters.ts';
import { vehicleOf, type Figure, type GameTransaction } from '../game.ts';
import type { SentIntent } from '../intents.ts';
import { approachFor } from '../planning/reach.ts';
import type { Question } from '../steps.ts';
import { change } from './changes.ts';

export function goTo(tx: GameTransaction, id: Id, target: Figure): void {
  const { game } = tx.state;
  const figure = figureOf(tx, id);
  const { distance } = vehicleOf(game, target) ?? target;
  change(tx, (vehicleOf(game, figure) ?? figure).id, 'acted', { distance });
}

/** Takes a figure to the target of its action. Gives the question for the GM instead, if that is too far. */
export function closeIn(tx: GameTransaction, figure: Figure, intent: SentIntent): Question | undefined {
  const approach = approachFor(tx.state.game, figure, intent);
  if (!approach) return undefined;
  if (approach.far && tx.actor.role !== 'mc')
    return { kind: 'reach', who: figure.id, target: approach.target.id };
  goTo(tx, figure.id, approach.target);
  return undefined;
}
