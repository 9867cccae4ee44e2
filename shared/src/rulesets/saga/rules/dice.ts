import { refuse } from '../../../engine/refusal.ts';
import type { GameTransaction } from '../game.ts';

/** `keepAs` names the roll and not the choice, so another target or weapon after an undo meets the same face. */
export function d20(tx: GameTransaction, keepAs: string, real?: number): { face: number; realDice: boolean } {
  const realDice = real !== undefined;
  if (realDice && !tx.state.table.settings.realDice)
    refuse('not-allowed', 'This table does not use real dice.');
  const [face = 1] = tx.dice.rollUnless(realDice ? [real] : undefined, 1, 20, keepAs);
  return { face, realDice };
}

/** A real d20, as it was typed in an answer. */
export function faceIn(typed: string): number | undefined {
  if (typed === '') return undefined;
  return /^(1?[1-9]|[12]0)$/.test(typed)
    ? Number(typed)
    : refuse('malformed', 'A d20 shows a number from 1 to 20.');
}
