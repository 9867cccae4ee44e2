import type { Id } from '../../../engine/records.ts';
import type { GameTransaction } from '../game.ts';
import { passesOf, type Trial } from '../passes.ts';
import type { Result, Test } from '../terms.ts';

/** A table keeps only so many named rolls, and the first are those that the choice decides. */
const mostKept = 40;

/** Names its rolls after a prompt, so that they fall the same way if an undo reopens it. */
export function keepingDice(tx: GameTransaction, prompt: Id): GameTransaction {
  let rolls = 0;
  return {
    get state() {
      return tx.state;
    },
    actor: tx.actor,
    dice: {
      roll: (count, size) =>
        tx.dice.roll(count, size, ++rolls <= mostKept ? `${prompt}-${rolls}` : undefined),
    },
    newId: () => tx.newId(),
    emit: (event) => tx.emit(event),
  };
}

export function d6(tx: GameTransaction): number {
  return tx.dice.roll(1, 6)[0] ?? 1;
}

/** Rolls a test in the open. `read` looks its passes up in a table. */
export function rollTest(
  tx: GameTransaction,
  { id, name }: { readonly id: Id | null; readonly name: string },
  test: Test,
  trial: Trial,
  read?: (passes: number) => Result,
): { passes: number; result: Result } {
  const faces = tx.dice.roll(trial.dice, 6);
  const passes = passesOf(trial, faces);
  const result = read?.(passes) ?? null;
  const shown = { rep: trial.rep, modifiers: [...trial.modifiers], notes: [...trial.notes] };
  tx.emit({ type: 'test-rolled', figure: id, name, test, faces, ...shown, passes, result });
  return { passes, result: result ?? 'nothing' };
}
