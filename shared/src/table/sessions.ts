import type { Id } from '../engine/records.ts';
import { refuse } from '../engine/refusal.ts';
import type { TableIntentOf } from './intents.ts';
import type { CastMember } from './ruleset.ts';
import { seatCharacter } from './seating.ts';
import { presentSeats } from './state.ts';
import { findSeat, requireChange, requireMc, type TableTurn } from './turn.ts';

type Cast = readonly CastMember[];

function findMember(cast: Cast, id: Id): CastMember {
  const member = cast.find((other) => other.id === id && !other.retired);
  return member ?? refuse('not-found', 'That hero is not in the story.');
}

export function stopSession(turn: TableTurn, { note }: TableIntentOf<'stop-session'>): void {
  requireChange(turn.state.table.session.open, 'The table has already stopped for tonight.');
  turn.emit({ type: 'table.session-stopped', note });
}

export function startSession(turn: TableTurn, intent: TableIntentOf<'start-session'>, cast: Cast): void {
  const { table } = turn.state;
  requireChange(!table.session.open, 'A session is already running.');
  const absent = intent.sittingOut.map((id) => findMember(cast, id).id);
  turn.emit({ type: 'table.session-started', number: table.session.number + 1 });
  if (table.paused) turn.emit({ type: 'table.resumed' });
  for (const { id: seat, steppedOut, signal } of presentSeats(table)) {
    if (steppedOut) turn.emit({ type: 'table.stepped-out', seat, out: false });
    if (signal) turn.emit({ type: 'table.signalled', seat, signal: null });
  }
  for (const member of cast.filter((other) => !other.retired)) {
    seatCharacter(turn, member.id, absent.includes(member.id) || table.seats[member.seat]?.removed === true);
  }
}

export function sitOut(turn: TableTurn, { character, out }: TableIntentOf<'sit-out'>, cast: Cast): void {
  const member = findMember(cast, character);
  if (member.seat !== turn.actor.id) requireMc(turn);
  requireChange(
    turn.state.table.sittingOut.includes(character) !== out,
    `${member.name} is already ${out ? 'sitting out' : 'in the story'}.`,
  );
  seatCharacter(turn, character, out);
}

export function spotlight(turn: TableTurn, { character }: TableIntentOf<'spotlight'>, cast: Cast): void {
  const { table } = turn.state;
  const holder = cast.find((member) => member.id === table.spotlight);
  if (holder?.seat !== turn.actor.id && turn.actor.role !== 'mc') {
    refuse('not-allowed', 'Only the MC, or whoever has the spotlight, can pass it on.');
  }
  if (character === null) return turn.emit({ type: 'table.spotlit', character });
  const member = findMember(cast, character);
  if (table.sittingOut.includes(character)) refuse('not-allowed', `${member.name} is sitting out.`);
  const seat = findSeat(table, member.seat);
  turn.emit({ type: 'table.spotlit', character });
  if (seat.signal === 'hand') turn.emit({ type: 'table.signalled', seat: seat.id, signal: null });
}

/** A hero who has acted has had their go. */
export function endGo(turn: TableTurn, actor: Id | undefined): void {
  if (actor && actor === turn.state.table.spotlight) turn.emit({ type: 'table.spotlit', character: null });
}
