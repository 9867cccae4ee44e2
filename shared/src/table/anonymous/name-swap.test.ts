import { expect, test } from 'vitest';
import { nameSwap } from './name-swap.ts';

const swap = nameSwap(
  [
    { names: ['Zoë', 'Zoë Marsh'], standIn: 'Sparkle' },
    { names: ['Will'], standIn: 'Bolt' },
    { names: ['Rex', 'me'], standIn: 'Player 3' },
    { names: ['太郎'], standIn: 'Fizz' },
  ],
  ['Captain Rex'],
);

test.each([
  ['zoe tickled it, and ZOË’s hat fell off', 'Sparkle tickled it, and Sparkle’s hat fell off'],
  ['Zoë  Marsh and Mrs Marsh crossed the marsh', 'Sparkle and Mrs Sparkle crossed the marsh'],
  ['Will will win', 'Bolt will win'],
  ['Rex saluted Captain Rex', 'Player 3 saluted Captain Rex'],
  ['Give me the zoetrope', 'Give me the zoetrope'],
  ['太郎が笑った', 'Fizzが笑った'],
])('“%s” goes out as “%s”', (typed, sent) => {
  expect(swap(typed)).toBe(sent);
});
