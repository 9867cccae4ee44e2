import { sum } from './dice.ts';
import { signed } from './words.ts';

/** One named part of a sum. The same list feeds the roll, the odds and the explanation. */
export interface Modifier {
  readonly source: string;
  readonly value: number;
}

export function totalOf(modifiers: readonly Modifier[]): number {
  return sum(modifiers.map((modifier) => modifier.value));
}

/** Reads "4 + 3, +2 Fighting, −1 Injured = 8". */
export function explainSum(faces: readonly number[], modifiers: readonly Modifier[], total: number): string {
  const parts = modifiers.map((modifier) => `${signed(modifier.value)} ${modifier.source}`);
  return `${[faces.join(' + '), ...parts].join(', ')} = ${total}`;
}
