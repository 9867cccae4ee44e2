import { same } from '@cantina/shared/simulation/simulate.ts';
import { expect } from 'vitest';

/** Equal as JSON, key order included. For a law that compares thousands of states, it is many times faster than `toEqual`. */
export function expectSame(actual: unknown, expected: unknown): void {
  if (!same(actual, expected))
    expect(JSON.stringify(actual, null, 1)).toBe(JSON.stringify(expected, null, 1));
}
