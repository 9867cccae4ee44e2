import { totalOf } from '../../../engine/modifier.ts';
import type { Id } from '../../../engine/records.ts';
import { refuse, refuseIf } from '../../../engine/refusal.ts';
import { closeWhere } from '../../../play/asking.ts';
import { joining, slotOf, type Order } from '../../combat/order.ts';
import { wholeTurn, whyHeldUp, whyNotDelay, whyNotTurn, whyOut } from '../actions.ts';
import { checkSum } from '../attack.ts';
import { combatant } from '../characters.ts';
import { everyone, fighters, isUp, reactionsIn, type Combatant, type GameTransaction } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import { sideIds } from '../terms.ts';
import { d20 } from './dice.ts';

export function orderOf(tx: GameTransaction): Order {
  return tx.state.game.order ?? refuse('no-fight', 'There is no fight just now.');
}

/** The bonus is in the rank only to break ties. */
function rankOf({ block }: Combatant, total: number): number {
  return 1000 * total + block.initiative;
}

export function rollInitiative(tx: GameTransaction, who: Combatant): void {
  const { game } = tx.state;
  // Someone whose arrival is undone comes back with a new id, so the die goes by seat and place.
  const place = everyone(game)
    .filter(({ seat }) => seat === who.seat)
    .findIndex(({ id }) => id === who.id);
  const die = d20(tx, `${who.seat ?? 'place'}-${place}-initiative-${game.fights}`);
  const modifiers = checkSum(who, { skill: 'Initiative', adjust: 0 });
  const total = die.face + totalOf(modifiers);
  tx.emit({ type: 'initiative-rolled', who: who.id, ...die, modifiers, total });
  tx.emit(joining(orderOf(tx), who.id, rankOf(who, total), String(total)));
}

export function setInitiative(tx: GameTransaction, who: Combatant, total: number): void {
  const order = orderOf(tx);
  const slot = slotOf(order, who.id) ?? refuse('not-found', `${who.block.name} is not in this fight.`);
  if (order.current === who.id) refuse('not-allowed', `End ${who.block.name}’s turn first.`);
  tx.emit({ type: 'initiative-set', who: who.id, total });
  const moved = joining(order, who.id, rankOf(who, total), String(total));
  // A correction neither gives a turn nor takes one away.
  tx.emit({ ...moved, slot: { ...moved.slot, stands: slot.stands } });
}

export function endFight(tx: GameTransaction): void {
  orderOf(tx);
  closeWhere(tx, ({ kind }) => kind === 'opportunity');
  tx.emit({ type: 'fight-ended' });
}

function isAble(tx: GameTransaction, who: Id): boolean {
  return isUp(combatant(tx, who)) && !tx.state.table.sittingOut.includes(who);
}

function startNextTurn(tx: GameTransaction): void {
  for (;;) {
    const { round, slots } = orderOf(tx);
    // A delay that was never taken up ends when its old place comes round.
    const next = slots.find(
      ({ who, stands }) =>
        stands === 'waiting' || (stands === 'holding' && combatant(tx, who).turnIn < round),
    );
    if (!next || round === 0) tx.emit({ type: 'round-started', round: round + 1 });
    else if (!isAble(tx, next.who)) tx.emit({ type: 'turn-ended', who: next.who });
    else {
      tx.emit({ type: 'turn-started', who: next.who });
      return tx.emit({ type: 'actions-set', left: wholeTurn, why: 'new-turn' });
    }
  }
}

/** After any action: ends a fight that one side has lost, and sees that someone who can act has the turn. */
export function keepFightGoing(tx: GameTransaction): void {
  const { game } = tx.state;
  if (!game.order || reactionsIn(game).length > 0) return;
  const standing = fighters(game).filter(isUp);
  const contested = sideIds.every((side) => standing.some((one) => one.side === side));
  if (!contested || !standing.some(({ id }) => isAble(tx, id))) return endFight(tx);
  const { current } = game.order;
  if (current && isUp(combatant(tx, current))) return;
  if (current) tx.emit({ type: 'turn-ended', who: current });
  startNextTurn(tx);
}

export function endTurn(tx: GameTransaction, one: Combatant): void {
  refuseIf('cannot-act', whyNotTurn(tx.state, one));
  tx.emit({ type: 'turn-ended', who: one.id });
}

export function delay(tx: GameTransaction, one: Combatant): void {
  refuseIf('cannot-act', whyNotDelay(tx.state, one));
  tx.emit({ type: 'turn-held', who: one.id });
}

/** They go straight after the turn in hand, and keep that place. */
export function stepIn(tx: GameTransaction, waiter: Combatant, { who }: IntentOf<'step-in'>): void {
  const order = orderOf(tx);
  if (slotOf(order, who)?.stands !== 'holding') refuse('cannot-act', `${waiter.block.name} is not delaying.`);
  refuseIf('cannot-act', whyOut(tx.state, waiter) ?? whyHeldUp(tx.state));
  const others = order.slots.filter((slot) => slot.who !== who);
  const at = others.findIndex((slot) => slot.who === order.current);
  const { rank, mark } = others[at] ?? refuse('cannot-act', 'Wait until someone has the turn.');
  tx.emit({ type: 'stepped-in', who });
  tx.emit({
    type: 'order-joined',
    slot: { who, rank, mark, stands: 'waiting' },
    before: others[at + 1]?.who ?? null,
  });
}
