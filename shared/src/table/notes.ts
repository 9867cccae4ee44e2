import { limits } from '../engine/limits.ts';
import { refuse } from '../engine/refusal.ts';
import { find, mcOnly, requireRoom, type TableTransaction } from './guards.ts';
import type { TableIntentOf } from './intents.ts';
import type { Table } from './state.ts';

export function writeNote(tx: TableTransaction, { note, text }: TableIntentOf<'write-note'>): void {
  const { notes } = tx.state.table;
  if (note) find(notes, note, 'note');
  else requireRoom(notes, limits.notes, 'notes');
  tx.emit({ type: 'table.note-written', note: { id: note ?? tx.newId(), text }, secret: mcOnly });
}

export function deleteNote(tx: TableTransaction, { note }: TableIntentOf<'delete-note'>): void {
  tx.emit({ type: 'table.note-deleted', note: find(tx.state.table.notes, note, 'note').id, secret: mcOnly });
}

export function requireSlimPreparation({ notes, prepared }: Table): void {
  if (JSON.stringify([notes, prepared]).length > limits.preparationBytes) {
    refuse('limit', 'Your notes and prepared things are full. Delete some that you no longer need.');
  }
}
