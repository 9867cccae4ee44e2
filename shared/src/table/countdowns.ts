import { limits } from '../engine/limits.ts';
import { refuse } from '../engine/refusal.ts';
import { find, requireChange, requireRoom, type TableTransaction } from './guards.ts';
import type { TableIntentOf } from './intents.ts';

export function addClock(tx: TableTransaction, { name, size }: TableIntentOf<'add-clock'>): void {
  requireRoom(tx.state.story.clocks, limits.clocks, 'countdowns');
  tx.emit({ type: 'story.clock-added', clock: { id: tx.newId(), name, size, filled: 0 } });
}

export function setClock(tx: TableTransaction, { clock, filled }: TableIntentOf<'set-clock'>): void {
  const found = find(tx.state.story.clocks, clock, 'countdown');
  if (filled > found.size) refuse('not-allowed', `That countdown has only ${found.size} steps.`);
  requireChange(filled !== found.filled, 'The countdown is there already.');
  tx.emit({ type: 'story.clock-set', clock, filled });
}

export function removeClock(tx: TableTransaction, { clock }: TableIntentOf<'remove-clock'>): void {
  tx.emit({ type: 'story.clock-removed', clock: find(tx.state.story.clocks, clock, 'countdown').id });
}
