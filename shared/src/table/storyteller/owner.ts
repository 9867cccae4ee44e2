import type { Id } from '../../engine/records.ts';
import type { TableIntent } from '../intents.ts';
import { isTold, type Seat, type Table } from '../state.ts';

const owners = new Set<TableIntent['type']>([
  'answer-knock',
  'remove-seat',
  'mute',
  'little-one',
  'rename-table',
  'settings',
  'stop-session',
  'start-session',
  'add-companion',
]);

/** The player who started a storyteller's table looks after its people, for as long as no person is the MC. */
export function isOwner(table: Table, seat: Id | null): boolean {
  return seat === table.owner && isTold(table);
}

/** Whether a player may do this in place of the MC. Anyone may end a pause, or its asker could be left waiting for ever. */
export function standsInFor(table: Table, seat: Seat, type: TableIntent['type']): boolean {
  if (type === 'resume') return isTold(table) && seat.role === 'player';
  return owners.has(type) && isOwner(table, seat.id);
}
