import type { Role } from '../engine/audience.ts';
import { limits } from '../engine/limits.ts';
import type { Id } from '../engine/records.ts';
import { refuse } from '../engine/refusal.ts';
import type { Knock, TableEvent } from './events.ts';
import type { TableIntentOf } from './intents.ts';
import type { CastMember } from './ruleset.ts';
import { formerMc, isMcTitle, isTold, presentSeats, type Table } from './state.ts';
import { findSeat, mcOnly, requireChange, requireMc, type TableTransaction } from './guards.ts';

export function opening(ruleset: Id, name: string, seat: Id): TableEvent[] {
  return [
    { type: 'table.created', name, ruleset },
    { type: 'table.seat-taken', seat, name: 'MC', role: 'mc', bot: false },
  ];
}

/** After `opening`, for a table that the storyteller runs. */
export function toldOpening(owner: Id, name: string): TableEvent[] {
  return [
    { type: 'table.storyteller-set', on: true },
    { type: 'table.seat-taken', seat: owner, name, role: 'player', bot: false },
    { type: 'table.owner-set', seat: owner },
  ];
}

export function companionSeated(table: Table, seat: Id): TableEvent {
  const bots = Object.values(table.seats).filter(({ bot, role }) => bot && role === 'player');
  return seatTaken(table, seat, `Bot ${bots.length + 1}`, 'player', true);
}

/** Who is told, besides the MC, that someone is at the door. */
function doorkeepers({ owner }: Table): Id[] {
  return owner ? [owner] : mcOnly;
}

export function seatTaken(table: Table, seat: Id, name: string, role: Role, bot = false): TableEvent {
  if (presentSeats(table).length >= limits.seats) {
    refuse('limit', `This table is full: it has ${limits.seats} seats.`);
  }
  // Removed seats stay in the state, so that old lines keep their names, until there are too many. The founder's always does.
  const [, ...guests] = Object.values(table.seats);
  const replaces = guests.length + 1 >= 10 * limits.seats && guests.find(({ removed }) => removed)?.id;
  return { type: 'table.seat-taken', seat, name, role, bot, ...(replaces && { replaces }) };
}

function knocked(table: Table, knock: Knock): TableEvent {
  if (Object.keys(table.knocks).length >= limits.knocks) {
    refuse('limit', 'Lots of people are waiting for the MC. Try again in a moment.');
  }
  return { type: 'table.knocked', knock, secret: doorkeepers(table) };
}

/** A newcomer sits down at once, or knocks if the MC wants to be asked. */
export function arrival(table: Table, newcomer: Omit<Knock, 'returning'>): TableEvent {
  if (table.settings.door === 'locked') refuse('locked', 'This table is locked. Ask the MC to unlock it.');
  return table.settings.door === 'ask'
    ? knocked(table, { ...newcomer, returning: false })
    : seatTaken(table, newcomer.seat, newcomer.name, newcomer.role);
}

/** Someone without their old key says who they are. Only the MC can vouch for that, so a lock need not stop them. */
export function claim(table: Table, knock: Id, seatId: Id): TableEvent {
  const { id: seat, name, role, bot } = findSeat(table, seatId);
  if (role === 'mc' || bot) refuse('not-allowed', 'That seat cannot be claimed with an invitation.');
  return knocked(table, { id: knock, seat, name, role, returning: true });
}

export function answerKnock(tx: TableTransaction, { knock: id, admit }: TableIntentOf<'answer-knock'>): void {
  const { table } = tx.state;
  const knock = table.knocks[id] ?? refuse('not-found', 'They have been answered already.');
  if (admit && !knock.returning) tx.emit(seatTaken(table, knock.seat, knock.name, knock.role));
  else if (admit && findSeat(table, knock.seat).role === 'mc') {
    refuse('not-allowed', 'That seat is the MC’s now, so it cannot be claimed.');
  }
  tx.emit({ type: 'table.knock-answered', knock: id, admitted: admit, secret: doorkeepers(table) });
}

export function renameSeat(tx: TableTransaction, intent: TableIntentOf<'rename-seat'>): void {
  const seat = findSeat(tx.state.table, intent.seat ?? tx.actor.id);
  if (seat.id !== tx.actor.id) requireMc(tx);
  requireChange(seat.name !== intent.name, 'That is the name already.');
  tx.emit({ type: 'table.seat-renamed', seat: seat.id, name: intent.name });
}

export function removeSeat(tx: TableTransaction, seatId: Id, cast: readonly CastMember[]): void {
  const seat = findSeat(tx.state.table, seatId);
  if (seat.role === 'mc') refuse('not-allowed', 'Hand the MC’s seat to someone else first.');
  if (seat.id === tx.state.table.owner && isTold(tx.state.table))
    refuse(
      'not-allowed',
      `${seat.name} looks after this table, and so cannot be removed while the storyteller runs it.`,
    );
  tx.emit({ type: 'table.seat-removed', seat: seat.id });
  // They could never be let in, so they are not left waiting.
  for (const { id: knock, seat: wanted } of Object.values(tx.state.table.knocks))
    if (wanted === seat.id) answerKnock(tx, { type: 'answer-knock', knock, admit: false });
  for (const member of cast) {
    if (member.seat === seat.id && !member.retired) seatCharacter(tx, member.id, true);
  }
}

export function mute(tx: TableTransaction, intent: TableIntentOf<'mute'>): void {
  const seat = findSeat(tx.state.table, intent.seat);
  if (seat.role === 'mc') refuse('not-allowed', 'The MC cannot be muted.');
  tx.emit({ type: 'table.seat-muted', seat: seat.id, muted: intent.muted });
}

export function setLittleOne(tx: TableTransaction, { seat: id, on }: TableIntentOf<'little-one'>): void {
  const seat = findSeat(tx.state.table, id);
  if (seat.role !== 'player' || seat.bot)
    refuse('not-allowed', 'A little one’s mode is for a player’s seat.');
  requireChange(on !== (seat.little ?? false), `That is ${on ? 'on' : 'off'} already.`);
  tx.emit({ type: 'table.little-one-set', seat: id, on });
}

export function handOver(tx: TableTransaction, intent: TableIntentOf<'hand-over'>): void {
  const seat = findSeat(tx.state.table, intent.seat);
  if (seat.role === 'mc' || seat.bot) refuse('not-allowed', 'Pick another person to be the MC.');
  if (tx.actor.bot) refuse('not-allowed', 'Take the seat from the storyteller first.');
  const { id: from, name: was } = tx.actor;
  const name = intent.name ?? (isMcTitle(was) ? formerMc : was);
  if (name !== was) tx.emit({ type: 'table.seat-renamed', seat: from, name });
  tx.emit({ type: 'table.handed-over', from, to: seat.id });
  if (seat.name === formerMc) tx.emit({ type: 'table.seat-renamed', seat: seat.id, name: 'MC' });
}

export function seatCharacter(tx: TableTransaction, character: Id, out: boolean): void {
  const { table } = tx.state;
  if (table.sittingOut.includes(character) !== out) tx.emit({ type: 'table.sat-out', character, out });
  if (out && table.spotlight === character) tx.emit({ type: 'table.spotlit', character: null });
}
