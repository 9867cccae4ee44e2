import type { Line } from '../../engine/line.ts';
import type { Id } from '../../engine/records.ts';
import type { OrderEvent } from './events.ts';

/** One place in the order. `who` is a combatant, or a group that acts together. */
export interface Slot {
  readonly who: Id;
  /** Higher goes first. Each game makes its own from a total or a card, with ties already broken. */
  readonly rank: number;
  /** What the strip shows for it, such as "17" or "K♠". */
  readonly mark: string;
  /** `begun` is the turn in hand, or one that a holder has interrupted. */
  readonly stands: 'waiting' | 'begun' | 'holding' | 'done';
}

/** A fight's order. A game keeps `Order | null`, where null is no fight. */
export interface Order {
  /** 0 until the first round starts. */
  readonly round: number;
  readonly slots: readonly Slot[];
  readonly current: Id | null;
}

export function slotOf(order: Order | null, who: Id): Slot | undefined {
  return order?.slots.find((slot) => slot.who === who);
}

/** An interrupted turn resumes before a new one starts. With nobody left, the round is over. */
export function nextUp({ slots, current }: Order): Slot | undefined {
  const others = slots.filter(({ who }) => who !== current);
  return others.find(({ stands }) => stands === 'begun') ?? others.find(({ stands }) => stands === 'waiting');
}

/** Places someone by rank, or places them anew. If the round has passed that place, they wait for the next. */
export function joining(
  order: Order,
  who: Id,
  rank: number,
  mark: string,
): Extract<OrderEvent, { type: 'order-joined' }> {
  const others = order.slots.filter((slot) => slot.who !== who);
  const place = others.findIndex((slot) => slot.rank < rank);
  const missed = place >= 0 && others.findIndex((slot) => slot.who === order.current) >= place;
  const slot = { who, rank, mark, stands: missed ? 'done' : 'waiting' } as const;
  return { type: 'order-joined', slot, before: others[place]?.who ?? null };
}

function stand(order: Order, who: Id, stands: Slot['stands']): Order {
  return {
    round: order.round,
    slots: order.slots.map((slot) => (slot.who === who ? { ...slot, stands } : slot)),
    current: stands === 'begun' ? who : order.current === who ? null : order.current,
  };
}

function without(order: Order, who: Id): Order {
  const slots = order.slots.filter((slot) => slot.who !== who);
  return { round: order.round, slots, current: order.current === who ? null : order.current };
}

export function evolveOrder(order: Order | null, event: OrderEvent): Order | null {
  if (event.type === 'fight-started') return { round: 0, slots: [], current: null };
  if (!order) throw new Error('it changes the turn order when there is no fight');
  switch (event.type) {
    case 'fight-ended':
      return null;
    case 'round-started': {
      // A hold outlasts the round. A game that ends it sooner starts that turn, or places it anew.
      const wake = (slot: Slot): Slot => (slot.stands === 'holding' ? slot : { ...slot, stands: 'waiting' });
      return { round: event.round, slots: order.slots.map(wake), current: null };
    }
    case 'order-joined': {
      const rest = without(order, event.slot.who);
      const place = rest.slots.findIndex(({ who }) => who === event.before);
      return { ...rest, slots: rest.slots.toSpliced(place < 0 ? rest.slots.length : place, 0, event.slot) };
    }
    case 'order-left':
      return without(order, event.who);
    case 'turn-started':
      return stand(order, event.who, 'begun');
    case 'turn-held':
      return stand(order, event.who, 'holding');
    case 'turn-ended':
      return stand(order, event.who, 'done');
  }
}

export const fightOver: Line = { text: 'The fight is over.', icon: 'peace', weight: 4 };

/** Each game tells its own initiative dice or cards, so a placing has no line. */
export function orderLine(event: OrderEvent, order: Order | null, nameOf: (who: Id) => string): Line | null {
  switch (event.type) {
    case 'fight-started': {
      const chapter = { kind: 'battle', title: 'A fight' } as const;
      return {
        text: 'A fight breaks out!',
        icon: 'battle',
        tone: 'mixed',
        chapter,
        weight: 5,
        beat: { kind: 'battle' },
      };
    }
    case 'fight-ended':
      return fightOver;
    case 'round-started':
      return { text: `Round ${event.round} begins.`, icon: 'clock' };
    case 'turn-started': {
      const name = nameOf(event.who);
      const stands = slotOf(order, event.who)?.stands;
      if (stands === 'holding') return { text: `${name} stops waiting, and acts.`, icon: 'spotlight' };
      return { text: stands === 'begun' ? `Back to ${name}.` : `${name} is up.`, icon: 'spotlight' };
    }
    case 'turn-held':
      return { text: `${nameOf(event.who)} waits for a better moment.`, icon: 'pause' };
    case 'order-joined':
    case 'order-left':
    case 'turn-ended':
      return null;
  }
}

export function orderViolations(order: Order | null, exists: (who: Id) => boolean): string[] {
  if (!order) return [];
  const names = order.slots.map(({ who }) => who);
  const lost = order.current !== null && slotOf(order, order.current)?.stands !== 'begun';
  return [
    ...(new Set(names).size < names.length ? ['someone has two places in the turn order'] : []),
    ...(names.every(exists) ? [] : ['the turn order holds someone who is not on the table']),
    ...(lost ? ['the turn belongs to someone who has not begun one'] : []),
  ];
}
