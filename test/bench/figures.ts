import { mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** One measure beside its peer, from the same run. */
export interface Figure {
  readonly measure: string;
  readonly unit: string;
  readonly value: number;
  readonly peer: string;
  readonly peerValue: number;
  /** The most that `value / peerValue` should be. */
  readonly target?: number;
  /** The target is the least, in place of the most. */
  readonly atLeast?: boolean;
  /** The least and the greatest ratio among several rounds, of which this is the median one. */
  readonly spread?: readonly number[];
}

/** Fewer tables for less time: enough to see that everything runs, and too little to judge by. */
export const quick = process.argv.includes('--quick');

export function percentile(values: readonly number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * rank)]!;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

type Pair = readonly [value: number, peerValue: number];

export function medianRound(rounds: readonly Pair[]): Pick<Figure, 'value' | 'peerValue' | 'spread'> {
  const sorted = rounds.toSorted(([a, b], [c, d]) => a / b - c / d);
  const [value, peerValue] = sorted[Math.floor(sorted.length / 2)]!;
  return { value, peerValue, spread: [sorted[0]!, sorted.at(-1)!].map(([a, b]) => a / b) };
}

export async function overRounds(count: number, round: () => Promise<Pair>) {
  const rounds: Pair[] = [];
  while (rounds.length < count) rounds.push(await round());
  return medianRound(rounds);
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** In the checkout, because the system's temporary folder may be memory, where a flush costs nothing. */
export const scratch = fileURLToPath(new URL('../../.scratch/bench', import.meta.url));

export function diskFolder(): string {
  mkdirSync(scratch, { recursive: true });
  return mkdtempSync(join(scratch, 'data-'));
}
