import { limits } from '../../engine/limits.ts';
import type { Money } from '../../table/things/state.ts';

/** Neither game's rules put a price on anything, so what credits buy is the GM's to say. */
export const credits: Money = {
  one: 'credit',
  many: 'credits',
  usual: [10, 50, 100, 500],
  most: limits.money,
};
