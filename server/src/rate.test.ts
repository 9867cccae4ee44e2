import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Rate } from './rate.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function drain(rate: Rate, name: string): number {
  for (let taken = 0; taken < 100; taken++) {
    try {
      rate.take(name);
    } catch {
      return taken;
    }
  }
  return Infinity;
}

test('each name has a burst, which refills at the rate and no further', () => {
  const rate = new Rate(2, 5, 'Slow down.');
  expect([drain(rate, 'ana'), drain(rate, 'ben')]).toEqual([5, 5]);
  expect(() => rate.check('ana')).toThrow('Slow down.');
  vi.advanceTimersByTime(1600);
  expect(drain(rate, 'ana')).toBe(3);
  vi.advanceTimersByTime(60_000);
  rate.check('ana');
  expect(drain(rate, 'ana')).toBe(5);
});

test('a crowd of other names does not refill an empty bucket', () => {
  const rate = new Rate(1, 5, 'Slow down.');
  drain(rate, 'ana');
  for (let other = 0; other < 5000; other++) rate.take(`guest ${other}`);
  expect(drain(rate, 'ana')).toBe(0);
});
