import type { Loop } from '../sound/loop.ts';

const [c, d, e, f, g, a, b] = [523, 587, 659, 698, 784, 880, 988];

/** A chord that is held for a bar of three seconds. */
const bar = (at: number, ...pitches: number[]): [number, number, number][] =>
  pitches.map((pitch) => [3 * at, 3.4, pitch]);

/** The tune under the titles, the medals and the credits: four bars, twice to a loop. */
// prettier-ignore
export const theme: Loop = {
  beds: [],
  echo: 0.375,
  forward: 2.2,
  calls: [
    { wave: 'triangle', volume: 0.3, times: 2, steady: true, swell: 0.04, notes: [
      [0, 0.9, e], [0.75, 0.5, g], [1.125, 0.5, e], [1.5, 1.2, 2 * c], [2.25, 0.9, b],
      [3, 0.9, a], [3.75, 0.5, e], [4.125, 0.5, a], [4.5, 2, 2 * c],
      [6, 0.9, a], [6.75, 0.5, g], [7.125, 0.5, f], [7.5, 0.9, a], [8.25, 0.9, 2 * d],
      [9, 0.9, b], [9.75, 0.5, g], [10.125, 0.5, a], [10.5, 1, b], [11.25, 0.9, d]] },
    { wave: 'sawtooth', volume: 0.04, times: 2, steady: true, swell: 0.3, notes: [
      ...bar(0, c / 2, e / 2, g / 2), ...bar(1, a / 4, c / 2, e / 2), ...bar(2, a / 4, c / 2, f / 2), ...bar(3, b / 4, d / 2, g / 2)] },
    { wave: 'triangle', volume: 0.2, times: 8, steady: true, ratios: [1, a / c / 2, f / c / 2, g / c / 2],
      notes: [[0, 0.6, c / 2], [1.125, 0.3, c / 2], [1.5, 0.6, c / 2], [2.25, 0.6, g / 2]] },
    { wave: 'noise', volume: 0.14, times: 16, steady: true, notes: [[0.75, 0.12, 2400], [1.125, 0.08, 2800], [1.31, 0.08, 2800]] },
  ],
};
