import { totalOf } from '../../../engine/modifier.ts';
import type { Id } from '../../../engine/records.ts';
import { refuse } from '../../../engine/refusal.ts';
import { joining, slotOf, type Order } from '../../combat/order.ts';
import { wholeTurn, whyHeldUp, whyNotDelay, whyNotTurn, whyOut } from '../actions.ts';
import { checkSum } from '../attack.ts';
import { everyone, fighters, isUp, reactionsIn, type Combatant } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import { sideIds } from '../terms.ts';
import { closeWhere, combatant, d20, own, requireLegal, type GameTurn } from './turn.ts';

export function orderOf(turn: GameTurn): Order {
  return turn.state.game.order ?? refuse('no-fight', 'There is no fight just now.');
}

/** The bonus is in the rank only to break ties. */
function rankOf({ block }: Combatant, total: number): number {
  return 1000 * total + block.initiative;
}

export function rollInitiative(turn: GameTurn, who: Combatant): void {
  const { game } = turn.state;
  // The GM's combatants get new ids when a start is undone and made again, so their dice go by place.
  const name = who.seat
    ? who.id
    : `place-${everyone(game)
        .filter(({ seat }) => !seat)
        .findIndex(({ id }) => id === who.id)}`;
  const die = d20(turn, `${name}-initiative-${game.fights}`);
  const modifiers = checkSum(who, { skill: 'Initiative', adjust: 0 });
  const total = die.face + totalOf(modifiers);
  turn.emit({ type: 'initiative-rolled', who: who.id, ...die, modifiers, total });
  turn.emit(joining(orderOf(turn), who.id, rankOf(who, total), String(total)));
}

export function setInitiative(turn: GameTurn, who: Combatant, total: number): void {
  const order = orderOf(turn);
  const slot = slotOf(order, who.id) ?? refuse('not-found', `${who.block.name} is not in this fight.`);
  if (order.current === who.id) refuse('not-allowed', `End ${who.block.name}’s turn first.`);
  turn.emit({ type: 'initiative-set', who: who.id, total });
  const moved = joining(order, who.id, rankOf(who, total), String(total));
  // A correction neither gives a turn nor takes one away.
  turn.emit({ ...moved, slot: { ...moved.slot, stands: slot.stands } });
}

export function endFight(turn: GameTurn): void {
  orderOf(turn);
  closeWhere(turn, ({ kind }) => kind === 'opportunity');
  turn.emit({ type: 'fight-ended' });
}

function isAble(turn: GameTurn, who: Id): boolean {
  return isUp(combatant(turn, who)) && !turn.state.table.sittingOut.includes(who);
}

function startNextTurn(turn: GameTurn): void {
  for (;;) {
    const { round, slots } = orderOf(turn);
    // A delay that was never taken up ends when its old place comes round.
    const next = slots.find(
      ({ who, stands }) =>
        stands === 'waiting' || (stands === 'holding' && combatant(turn, who).turnIn < round),
    );
    if (!next || round === 0) turn.emit({ type: 'round-started', round: round + 1 });
    else if (!isAble(turn, next.who)) turn.emit({ type: 'turn-ended', who: next.who });
    else {
      turn.emit({ type: 'turn-started', who: next.who });
      return turn.emit({ type: 'actions-set', left: wholeTurn, why: 'new-turn' });
    }
  }
}

/** After any action: ends a fight that one side has lost, and sees that someone who can act has the turn. */
export function keepFightGoing(turn: GameTurn): void {
  const { game } = turn.state;
  if (!game.order || reactionsIn(game).length > 0) return;
  const standing = fighters(game).filter(isUp);
  const contested = sideIds.every((side) => standing.some((one) => one.side === side));
  if (!contested || !standing.some(({ id }) => isAble(turn, id))) return endFight(turn);
  const { current } = game.order;
  if (current && isUp(combatant(turn, current))) return;
  if (current) turn.emit({ type: 'turn-ended', who: current });
  startNextTurn(turn);
}

export function endTurn(turn: GameTurn, { who }: IntentOf<'end-turn'>): void {
  requireLegal(whyNotTurn(turn.state, own(turn, who)));
  turn.emit({ type: 'turn-ended', who });
}

export function delay(turn: GameTurn, { who }: IntentOf<'delay'>): void {
  requireLegal(whyNotDelay(turn.state, own(turn, who)));
  turn.emit({ type: 'turn-held', who });
}

/** They go straight after the turn in hand, and keep that place. */
export function stepIn(turn: GameTurn, { who }: IntentOf<'step-in'>): void {
  const waiter = own(turn, who);
  const order = orderOf(turn);
  if (slotOf(order, who)?.stands !== 'holding') refuse('cannot-act', `${waiter.block.name} is not delaying.`);
  requireLegal(whyOut(turn.state, waiter) ?? whyHeldUp(turn.state));
  const others = order.slots.filter((slot) => slot.who !== who);
  const at = others.findIndex((slot) => slot.who === order.current);
  const { rank, mark } = others[at] ?? refuse('cannot-act', 'Wait until someone has the turn.');
  turn.emit({ type: 'stepped-in', who });
  turn.emit({
    type: 'order-joined',
    slot: { who, rank, mark, stands: 'waiting' },
    before: others[at + 1]?.who ?? null,
  });
}
