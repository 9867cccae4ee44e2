import { refuse } from '../engine/refusal.ts';
import type { TableIntentOf } from './intents.ts';
import type { CastMember } from './ruleset.ts';
import { mcOf } from './state.ts';
import { findSeat, requireChange, requireMc, type TableTransaction } from './guards.ts';

export function chat(tx: TableTransaction, { text, to }: TableIntentOf<'chat'>): void {
  const { actor } = tx;
  const { table } = tx.state;
  const listener = to === undefined ? undefined : to === 'mc' ? mcOf(table) : findSeat(table, to);
  if (!listener) return tx.emit({ type: 'table.chatted', seat: actor.id, text });
  if (listener.id === actor.id) refuse('not-allowed', 'Pick someone else to whisper to.');
  if (!table.settings.whispers && actor.role !== 'mc' && listener.role !== 'mc') {
    refuse('not-allowed', 'Whispers between players are switched off. You can still whisper to the MC.');
  }
  tx.emit({
    type: 'table.chatted',
    seat: actor.id,
    text,
    to: listener.id,
    secret: [actor.id, listener.id],
  });
}

export function rollFreely(tx: TableTransaction, intent: TableIntentOf<'roll'>): void {
  const rolled = tx.dice.free(intent.dice);
  if (rolled.faces.length === 0) refuse('bad-dice', 'There are no dice in that. Try something like 2d6+1.');
  tx.emit({ type: 'table.rolled', seat: tx.actor.id, ...rolled });
}

export function signal(
  tx: TableTransaction,
  intent: TableIntentOf<'signal'>,
  cast: readonly CastMember[],
): void {
  const seat = findSeat(tx.state.table, intent.seat ?? tx.actor.id);
  if (seat.id !== tx.actor.id) {
    requireMc(tx);
    if (intent.signal) refuse('not-allowed', 'People raise their own hands.');
  }
  const character = intent.signal === 'hand' ? intent.character : undefined;
  if (
    character &&
    !cast.some((member) => member.id === character && member.seat === seat.id && !member.retired)
  )
    refuse('not-allowed', 'You can only raise a hand for a hero of your own.');
  requireChange(
    seat.signal !== intent.signal || (character !== undefined && character !== seat.handFor),
    intent.signal ? 'The MC can see that already.' : 'That hand is down.',
  );
  tx.emit({ type: 'table.signalled', seat: seat.id, signal: intent.signal, ...(character && { character }) });
}
