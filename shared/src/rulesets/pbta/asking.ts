import { refuse } from '../../engine/refusal.ts';
import type { Transaction } from '../../table/ruleset.ts';
import { isTold } from '../../table/state.ts';

/** Whether a move waits for the MC to allow it. It refuses `faces` that the table's settings do not take. */
export function mustAsk(
  tx: Pick<Transaction, 'state' | 'actor'>,
  { faces, called }: { faces: readonly number[] | undefined; called: boolean },
): boolean {
  const { askFirst, realDice } = tx.state.table.settings;
  if (faces && !realDice)
    refuse('no-real-dice', 'This table lets Cantina roll. The MC can switch real dice on.');
  if (!askFirst || called || tx.actor.role === 'mc' || isTold(tx.state.table)) return false;
  if (faces) refuse('ask-first', 'Ask the MC first, then roll your dice.');
  return true;
}
