import type { Viewer } from '../../engine/audience.ts';
import { limits } from '../../engine/limits.ts';
import { keep, type Id } from '../../engine/records.ts';
import { refuse } from '../../engine/refusal.ts';
import type { TableEvent } from '../events.ts';
import { find, findSeat, mcOnly, requireChange, requireRoom, type TableTransaction } from '../guards.ts';
import type { Seat, Table } from '../state.ts';

export function handedInBy(table: Table, seat: Id | null): Table['handedIn'] {
  return keep(table.handedIn, (waiting) => waiting.seat === seat);
}

/** The hashes of the pictures that a viewer may fetch. One not yet shown is for the MC and whoever handed it in. */
export function picturesFor(table: Table, viewer: Viewer): readonly string[] {
  if (viewer.role === 'mc') return Object.keys(table.pictures);
  return [...table.shown, ...Object.keys(handedInBy(table, viewer.seat))];
}

export function pictureAdded(table: Table, picture: string, name: string): TableEvent {
  if (!(picture in table.pictures)) requireRoom(table.pictures, limits.pictures, 'pictures');
  return { type: 'table.picture-added', picture, name, secret: mcOnly };
}

/** Reads only what the seat's own view holds. */
export function whyNoHandingIn(table: Table, seat: Seat): string | undefined {
  if (seat.muted) return 'The MC has muted you, so you cannot send pictures for now.';
  if (Object.keys(handedInBy(table, seat.id)).length < limits.handedIn) return undefined;
  return `${limits.handedIn} of your pictures are waiting. You can send more once the MC has looked at them.`;
}

export function pictureHandedIn(table: Table, from: Id, picture: string, name: string): TableEvent[] {
  const seat = findSeat(table, from);
  const waiting = table.handedIn[picture];
  requireChange(!table.shown.includes(picture), 'The table has seen that picture already.');
  // The same picture again is a second try after a lost reply.
  requireChange(!waiting || waiting.seat === from, 'The MC has that picture already.');
  const why = waiting && !seat.muted ? undefined : whyNoHandingIn(table, seat);
  if (why) refuse(seat.muted ? 'muted' : 'limit', why);
  if (!waiting) requireRoom(table.handedIn, limits.tableHandedIn, 'pictures that wait for the MC');
  return [
    pictureAdded(table, picture, waiting ? name : (table.pictures[picture] ?? name)),
    { type: 'table.picture-handed-in', picture, name, seat: from, secret: [from] },
  ];
}

/** Only those who knew of the picture hear that it has gone. */
export function pictureDeleted({ shown, handedIn }: Table, picture: string): TableEvent {
  const secret = handedIn[picture] ? [handedIn[picture].seat] : mcOnly;
  return { type: 'table.picture-deleted', picture, ...(!shown.includes(picture) && { secret }) };
}

export function showPicture(tx: TableTransaction, picture: string | null): void {
  if (picture !== null) find(tx.state.table.pictures, picture, 'picture');
  tx.emit({ type: 'table.picture-shown', picture });
}

export function keepPicture(tx: TableTransaction, picture: string): void {
  const { seat } = tx.state.table.handedIn[picture] ?? refuse('no-change', 'That picture is not waiting.');
  tx.emit({ type: 'table.picture-kept', picture, secret: [seat] });
}

/** The store drops the bytes in the same commit. */
export function deletePicture(tx: TableTransaction, picture: string): void {
  find(tx.state.table.pictures, picture, 'picture');
  tx.emit(pictureDeleted(tx.state.table, picture));
}
