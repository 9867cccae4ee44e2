import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './dice.ts';

/** For tests and simulations. A live table's dice come from the operating system. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // The first outputs of neighbouring seeds are alike.
  generator.jump();
  return (sides) => uniformInt(generator, 1, sides);
}
