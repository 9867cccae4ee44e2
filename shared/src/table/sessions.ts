import type { Id } from '../engine/records.ts';
import { refuse } from '../engine/refusal.ts';
import type { TableIntentOf } from './intents.ts';
import type { CastMember } from './ruleset.ts';
import { seatCharacter } from './seating.ts';
import { isTold, presentSeats } from './state.ts';
import { findSeat, requireChange, requireMc, type TableTransaction } from './guards.ts';

type Cast = readonly CastMember[];

function findMember(cast: Cast, id: Id): CastMember {
  const member = cast.find((other) => other.id === id && !other.retired);
  return member ?? refuse('not-found', 'That hero is not in the story.');
}

export function stopSession(tx: TableTransaction, { note }: TableIntentOf<'stop-session'>): void {
  requireChange(tx.state.table.session.open, 'The table has already stopped for tonight.');
  tx.emit({ type: 'table.session-stopped', note });
}

export function startSession(tx: TableTransaction, intent: TableIntentOf<'start-session'>, cast: Cast): void {
  const { table } = tx.state;
  requireChange(!table.session.open, 'A session is already running.');
  const absent = intent.sittingOut.map((id) => findMember(cast, id).id);
  tx.emit({ type: 'table.session-started', number: table.session.number + 1 });
  if (table.paused) tx.emit({ type: 'table.resumed' });
  for (const { id: seat, steppedOut, signal } of presentSeats(table)) {
    if (steppedOut) tx.emit({ type: 'table.stepped-out', seat, out: false });
    if (signal) tx.emit({ type: 'table.signalled', seat, signal: null });
  }
  for (const member of cast.filter((other) => !other.retired)) {
    seatCharacter(tx, member.id, absent.includes(member.id) || table.seats[member.seat]?.removed === true);
  }
}

export function sitOut(tx: TableTransaction, { character, out }: TableIntentOf<'sit-out'>, cast: Cast): void {
  const member = findMember(cast, character);
  if (member.seat !== tx.actor.id) requireMc(tx);
  requireChange(
    tx.state.table.sittingOut.includes(character) !== out,
    `${member.name} is already ${out ? 'sitting out' : 'in the story'}.`,
  );
  seatCharacter(tx, character, out);
}

export function spotlight(tx: TableTransaction, { character }: TableIntentOf<'spotlight'>, cast: Cast): void {
  const { table } = tx.state;
  const holder = cast.find((member) => member.id === table.spotlight);
  if (isTold(table) && tx.actor.role !== 'mc')
    refuse('not-allowed', 'The storyteller gives everyone a go in turn.');
  if (holder?.seat !== tx.actor.id && tx.actor.role !== 'mc') {
    refuse('not-allowed', 'Only the MC, or whoever has the spotlight, can pass it on.');
  }
  if (character === null) return tx.emit({ type: 'table.spotlit', character });
  const member = findMember(cast, character);
  if (table.sittingOut.includes(character)) refuse('not-allowed', `${member.name} is sitting out.`);
  const seat = findSeat(table, member.seat);
  tx.emit({ type: 'table.spotlit', character });
  if (seat.signal === 'hand' && (seat.handFor ?? character) === character)
    tx.emit({ type: 'table.signalled', seat: seat.id, signal: null });
}

/** A hero who has acted has had their go. */
export function endGo(tx: TableTransaction, actor: Id | undefined): void {
  if (actor && actor === tx.state.table.spotlight)
    tx.emit({ type: 'table.spotlit', character: null, spent: actor });
}
