import type { Id } from '../../../engine/records.ts';
import { refuse } from '../../../engine/refusal.ts';
import { loosely } from '../../../engine/words.ts';
import { find, mcOnly, requireChange, requireRoom } from '../../../table/guards.ts';

import type { GameTransaction } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import type { Threat } from '../schemas.ts';
import { most } from '../terms.ts';

import { startBattle } from './phase.ts';

type Foe = Omit<IntentOf<'add-threat'>, 'type' | 'hidden'>;

function howMany(tx: GameTransaction, amount: number | string): { total: number; faces: number[] } {
  const { total, faces } = typeof amount === 'number' ? { total: amount, faces: [] } : tx.dice.typed(amount);
  if (total > most.count) refuse('limit', `A group holds at most ${most.count}.`);
  // Dice that come up short still bring someone.
  return { total: Math.max(1, Math.round(total)), faces };
}

function newThreat(tx: GameTransaction, { name, rank, nature, flying }: Foe, count: number): Threat {
  return { id: tx.newId(), name, rank, nature, count, flying, conditions: [], notes: [] };
}

export function grow(tx: GameTransaction, id: Id, amount: number | string): void {
  const threat = find(tx.state.game.threats, id, 'threat');
  const { total, faces } = howMany(tx, amount);
  const count = Math.min(most.count, threat.count + total);
  tx.emit({ type: 'threat-grew', threat: id, by: count - threat.count, count, faces });
}

/** More of a group that is on the table already join that group. */
export function place(tx: GameTransaction, foe: Foe): void {
  const { threats } = tx.state.game;
  const group = Object.values(threats).find(
    ({ name, rank, nature }) =>
      loosely(name) === loosely(foe.name) && rank === foe.rank && nature === foe.nature,
  );
  if (group && foe.rank !== 'major' && foe.rank !== 'npc') return grow(tx, group.id, foe.count);
  requireRoom(threats, most.threats, 'threats');
  const { total, faces } = howMany(tx, foe.count);
  tx.emit({ type: 'threat-added', threat: newThreat(tx, foe, total), faces });
}

export function addThreat(tx: GameTransaction, { hidden, ...foe }: IntentOf<'add-threat'>): void {
  if (!hidden) return place(tx, foe);
  requireRoom(tx.state.game.hidden, most.threats, 'hidden threats');
  tx.emit({
    type: 'threat-hidden',
    threat: newThreat(tx, foe, howMany(tx, foe.count).total),
    secret: mcOnly,
  });
}

export function revealThreat(tx: GameTransaction, intent: IntentOf<'reveal-threat'>): void {
  const threat = find(tx.state.game.hidden, intent.threat, 'hidden threat');
  requireRoom(tx.state.game.threats, most.threats, 'threats');
  tx.emit({ type: 'threat-unhidden', threat: threat.id, secret: mcOnly });
  tx.emit({ type: 'threat-added', threat, faces: [] });
  if (threat.rank !== 'npc') startBattle(tx);
}

export function removeThreat(
  tx: GameTransaction,
  { threat, how }: Omit<IntentOf<'remove-threat'>, 'type'>,
): void {
  if (threat in tx.state.game.hidden) return tx.emit({ type: 'threat-unhidden', threat, secret: mcOnly });
  tx.emit({ type: 'threat-removed', threat: find(tx.state.game.threats, threat, 'threat').id, how });
}

export function correctThreat(tx: GameTransaction, intent: IntentOf<'correct-threat'>): void {
  const { threats, hidden } = tx.state.game;
  const old = hidden[intent.threat] ?? find(threats, intent.threat, 'threat');
  if (intent.count === 0) return removeThreat(tx, { threat: old.id, how: 'falls' });
  const marks = intent.conditions && [...new Set(intent.conditions)];
  const threat: Threat = {
    id: old.id,
    name: intent.name ?? old.name,
    rank: intent.rank ?? old.rank,
    nature: intent.nature ?? old.nature,
    count: intent.count ?? old.count,
    flying: intent.flying ?? old.flying,
    conditions:
      marks?.map(
        (condition) => old.conditions.find((held) => held.condition === condition) ?? { condition, by: null },
      ) ?? old.conditions,
    notes: intent.notes ?? old.notes,
  };
  requireChange(JSON.stringify(threat) !== JSON.stringify(old), 'That would change nothing.');
  tx.emit(
    old.id in hidden ? { type: 'threat-hidden', threat, secret: mcOnly } : { type: 'threat-changed', threat },
  );
}
