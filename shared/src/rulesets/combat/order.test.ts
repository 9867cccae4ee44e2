import { expect, test } from 'vitest';
import type { OrderEvent } from './events.ts';
import { evolveOrder, joining, nextUp, orderViolations, type Order } from './order.ts';

const after = (order: Order | null, ...events: OrderEvent[]) => events.reduce(evolveOrder, order)!;
const join = (order: Order, who: string, rank: number) => after(order, joining(order, who, rank, ''));
const start = (who: string): OrderEvent => ({ type: 'turn-started', who });
const end = (who: string): OrderEvent => ({ type: 'turn-ended', who });
const names = (order: Order) => order.slots.map(({ who }) => who).join(' ');

function fight(): Order {
  const empty = after(null, { type: 'fight-started' });
  return after(join(join(join(empty, 'cy', 5), 'ana', 20), 'bo', 10), { type: 'round-started', round: 1 });
}

test('higher ranks go first, and of two equals the one who was there', () => {
  expect(names(join(fight(), 'di', 10))).toBe('ana bo di cy');
});

test('a latecomer acts this round only if their place is still to come', () => {
  const order = after(fight(), start('ana'), end('ana'), start('bo'));
  expect(nextUp(join(order, 'di', 7))?.who).toBe('di');
  const late = join(order, 'di', 15);
  expect(nextUp(late)?.who).toBe('cy');
  expect(nextUp(after(late, { type: 'round-started', round: 2 }, start('ana')))?.who).toBe('di');
});

test('a hold is skipped, outlasts the round, and gives the turn back after interrupting', () => {
  const held = after(fight(), start('ana'), { type: 'turn-held', who: 'ana' });
  const later = after(held, { type: 'round-started', round: 2 });
  expect(nextUp(later)?.who).toBe('bo');
  const resumed = nextUp(after(later, start('bo'), end('bo'), start('cy'), start('ana'), end('ana')));
  expect(resumed).toMatchObject({ who: 'cy', stands: 'begun' });
});

test('leaving in mid-turn frees the turn and skips nobody', () => {
  const order = after(fight(), start('ana'), { type: 'order-left', who: 'ana' });
  expect([order.current, nextUp(order)?.who]).toEqual([null, 'bo']);
  expect(orderViolations(order, () => true)).toEqual([]);
  expect(orderViolations(order, (who) => who !== 'bo')).toHaveLength(1);
});
