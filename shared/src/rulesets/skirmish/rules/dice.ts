import type { Id } from '../../../engine/records.ts';
import type { GameTransaction } from '../game.ts';
import { passesOf, type Trial } from '../passes.ts';
import type { Result, Test } from '../terms.ts';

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
