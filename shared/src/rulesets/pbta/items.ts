import { need, type ById } from '../../engine/records.ts';
import type { Pockets } from '../../table/things/state.ts';

/** Moves give and take a hero's things, so these games keep them on the hero. */
export const heroItems: Pockets<{ readonly heroes: ById<{ readonly items: readonly string[] }> }>['items'] = {
  of: ({ heroes }, hero) => need(heroes, hero).items,
  set: (hero, items) => ({ type: 'items-set', hero, items, quiet: true }),
};
