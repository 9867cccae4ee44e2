import type { Line } from '@cantina/shared/engine/line.ts';

const [leastMs, mostMs, letterMs] = [700, 3000, 40];

/** Dice are a glance. A turn in the story, or the reason for something, has to be read. */
function matters({ dice, weight = 0, tone }: Line): boolean {
  return !dice && (weight >= 4 || tone === 'mixed');
}

/** How long a line stays up. With others `waiting` it hurries, though less when it matters. */
export function tellingMs(line: Line, waiting: number): number {
  const reading = line.dice ? 1600 : Math.min(mostMs, line.text.length * letterMs);
  const hurry = Math.max(matters(line) ? 0.7 : 0.3, 1 - waiting / 10);
  return Math.max(leastMs, reading * hurry);
}
