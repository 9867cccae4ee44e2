import type { Id } from '../../../engine/records.ts';
import { refuse } from '../../../engine/refusal.ts';
import { loosely } from '../../../engine/words.ts';
import { find, mcOnly, requireChange, requireRoom } from '../../../table/turn.ts';

import type { IntentOf } from '../intents.ts';
import type { Threat } from '../shapes.ts';
import { most } from '../terms.ts';

import { startBattle, type GameTurn } from './turn.ts';

type Foe = Omit<IntentOf<'add-threat'>, 'type' | 'hidden'>;

function howMany(turn: GameTurn, amount: number | string): { total: number; faces: number[] } {
  const { total, faces } =
    typeof amount === 'number' ? { total: amount, faces: [] } : turn.dice.typed(amount);
  if (total > most.count) refuse('limit', `A group holds at most ${most.count}.`);
  // Dice that come up short still bring someone.
  return { total: Math.max(1, Math.round(total)), faces };
}

function newThreat(turn: GameTurn, { name, rank, nature, flying }: Foe, count: number): Threat {
  return { id: turn.newId(), name, rank, nature, count, flying, conditions: [], notes: [] };
}

export function grow(turn: GameTurn, id: Id, amount: number | string): void {
  const threat = find(turn.state.game.threats, id, 'threat');
  const { total, faces } = howMany(turn, amount);
  const count = Math.min(most.count, threat.count + total);
  turn.emit({ type: 'threat-grew', threat: id, by: count - threat.count, count, faces });
}

/** More of a group that is on the table already join that group. */
export function place(turn: GameTurn, foe: Foe): void {
  const { threats } = turn.state.game;
  const group = Object.values(threats).find(
    ({ name, rank, nature }) =>
      loosely(name) === loosely(foe.name) && rank === foe.rank && nature === foe.nature,
  );
  if (group && foe.rank !== 'major' && foe.rank !== 'npc') return grow(turn, group.id, foe.count);
  requireRoom(threats, most.threats, 'threats');
  const { total, faces } = howMany(turn, foe.count);
  turn.emit({ type: 'threat-added', threat: newThreat(turn, foe, total), faces });
}

export function addThreat(turn: GameTurn, { hidden, ...foe }: IntentOf<'add-threat'>): void {
  if (!hidden) return place(turn, foe);
  requireRoom(turn.state.game.hidden, most.threats, 'hidden threats');
  turn.emit({
    type: 'threat-hidden',
    threat: newThreat(turn, foe, howMany(turn, foe.count).total),
    secret: mcOnly,
  });
}

export function revealThreat(turn: GameTurn, intent: IntentOf<'reveal-threat'>): void {
  const threat = find(turn.state.game.hidden, intent.threat, 'hidden threat');
  requireRoom(turn.state.game.threats, most.threats, 'threats');
  turn.emit({ type: 'threat-unhidden', threat: threat.id, secret: mcOnly });
  turn.emit({ type: 'threat-added', threat, faces: [] });
  if (threat.rank !== 'npc') startBattle(turn);
}

export function removeThreat(turn: GameTurn, { threat, how }: Omit<IntentOf<'remove-threat'>, 'type'>): void {
  if (threat in turn.state.game.hidden) return turn.emit({ type: 'threat-unhidden', threat, secret: mcOnly });
  turn.emit({ type: 'threat-removed', threat: find(turn.state.game.threats, threat, 'threat').id, how });
}

export function correctThreat(turn: GameTurn, intent: IntentOf<'correct-threat'>): void {
  const { threats, hidden } = turn.state.game;
  const old = hidden[intent.threat] ?? find(threats, intent.threat, 'threat');
  if (intent.count === 0) return removeThreat(turn, { threat: old.id, how: 'falls' });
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
  turn.emit(
    old.id in hidden ? { type: 'threat-hidden', threat, secret: mcOnly } : { type: 'threat-changed', threat },
  );
}
