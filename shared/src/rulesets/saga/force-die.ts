import { sum } from '../../engine/dice.ts';
import { checkOdds } from './attack.ts';
import type { Block } from './schemas.ts';

/** A Force Point adds the best of this many d6 to a check. */
export function forceDice({ level = 1 }: Block): number {
  return level >= 15 ? 3 : level >= 8 ? 2 : 1;
}

export function forceWords(block: Block): string {
  return forceDice(block) === 1 ? 'a d6' : `the best of ${forceDice(block)}d6`;
}

export function forcedOdds(block: Block, bonus: number, dc: number): ReturnType<typeof checkOdds> {
  const atMost = (face: number): number => (face / 6) ** forceDice(block);
  const success = sum(
    [1, 2, 3, 4, 5, 6].map((best) => (atMost(best) - atMost(best - 1)) * checkOdds(bonus + best, dc).success),
  );
  return { miss: 1 - success, success };
}
