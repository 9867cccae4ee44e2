import type { Role } from '@cantina/shared/engine/audience.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import type { Access } from '@cantina/shared/protocol/messages.ts';
import { recall, recallAll, remember } from '../ui/storage.ts';
import { Api } from './api.ts';

/** A seat whose key this browser holds. It may hold several at one table, as when a parent tries the invitation. */
export interface HeldSeat {
  readonly table: Id;
  readonly seat: Id;
  readonly key: string;
  readonly tableName: string;
  readonly name: string;
  readonly role: Role;
  readonly openedAt: number;
  /** The MC has yet to let them in. */
  readonly waiting?: true | undefined;
}

const nameFor = (table: Id, seat: Id): string => `seat.${table}.${seat}`;

/** The newest first. */
export function heldSeats(table?: Id): HeldSeat[] {
  return recallAll<HeldSeat>(table ? `seat.${table}.` : 'seat.').sort((a, b) => b.openedAt - a.openedAt);
}

export function heldSeat(table: Id, seat: Id): HeldSeat | undefined {
  return recall<HeldSeat | undefined>(nameFor(table, seat), undefined);
}

// Each tab keeps to its own seat, or a child's tab on the MC's laptop would open the MC's replay.
export function sitIn({ seat }: HeldSeat): void {
  window.name = seat;
}

export function tabsSeat(table: Id): HeldSeat | undefined {
  return heldSeat(table, window.name) ?? heldSeats(table)[0];
}

export function hold(seat: Omit<HeldSeat, 'openedAt'>): HeldSeat {
  const held = { ...seat, openedAt: Date.now() };
  remember(nameFor(seat.table, seat.seat), held);
  return held;
}

export function letGo({ table, seat }: HeldSeat): void {
  remember(nameFor(table, seat), undefined);
}

/** The invitation that this browser last opened, which is the way back for someone whose key stops working. */
export function invitationTo(table: Id): string {
  return recall(`invitation.${table}`, '');
}

export function keepInvitation(table: Id, invite: string): void {
  remember(`invitation.${table}`, invite);
}

/** Asks the server whose key this is, and keeps it. */
export async function holdKey(table: Id, key: string): Promise<HeldSeat> {
  const { seat, role, name: tableName } = await Api.of(table, key).get<Access>('');
  if (!seat) refuse('not-allowed', 'This link is only for watching the replay.');
  return hold({ table, seat, key, tableName, role, name: role === 'mc' ? 'MC' : 'You' });
}
