import type { Random } from './dice.ts';
import type { Id } from './records.ts';

const letters = 'abcdefghijklmnopqrstuvwxyz';
const symbols = `${letters}0123456789`;

export function randomText(random: Random, alphabet: string, length: number): string {
  const codes: number[] = [];
  while (codes.length < length) codes.push(alphabet.charCodeAt(random(alphabet.length) - 1));
  return String.fromCharCode(...codes);
}

/** About 61 bits. Ids are random because a counter would show where a secret went by. */
export function randomId(random: Random): Id {
  return randomText(random, letters, 1) + randomText(random, symbols, 11);
}

export function pick<T>(random: Random, items: readonly T[]): T | undefined {
  return items.length > 0 ? items[random(items.length) - 1] : undefined;
}
