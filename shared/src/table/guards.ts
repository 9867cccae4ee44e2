import type { Event } from '../engine/entry.ts';
import type { ById, Id } from '../engine/records.ts';
import { refuse } from '../engine/refusal.ts';
import type { StoryEvent, TableEvent } from './events.ts';
import type { Transaction } from './ruleset.ts';
import type { Seat, Table } from './state.ts';

export type TableTransaction = Transaction<unknown, TableEvent | StoryEvent>;

/** The audience of a secret that the MC shares with nobody. */
export const mcOnly: Id[] = [];

export function requireMc(tx: Pick<Transaction, 'actor'>): void {
  if (tx.actor.role !== 'mc') refuse('not-allowed', 'Only the MC can do that.');
}

/** For deciding, where a missing thing means a stale tap or a wrong request. */
export function find<T>(record: ById<T>, id: Id, what: string): T {
  return record[id] ?? refuse('not-found', `That ${what} is not on the table any more.`);
}

export function findSeat(table: Table, id: Id): Seat {
  const seat = table.seats[id];
  return seat && !seat.removed ? seat : refuse('not-found', 'That person is not at this table.');
}

export function requireRoom(record: ById<unknown>, most: number, what: string): void {
  if (Object.keys(record).length >= most) refuse('limit', `A table holds at most ${most} ${what}.`);
}

export function requireChange(changes: boolean, message: string): void {
  if (!changes) refuse('no-change', message);
}

export function eventsOfType<T extends TableEvent['type']>(
  events: readonly Event[],
  type: T,
): Extract<TableEvent, { type: T }>[] {
  return events.filter((event): event is Extract<TableEvent, { type: T }> => event.type === type);
}
