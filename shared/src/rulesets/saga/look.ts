import { armed } from '../../story/looks/arms.ts';
import { lookOf, type PartsLook } from '../../story/looks/look.ts';
import { unnumbered, type Thing } from '../../table/looks/state.ts';
import type { Game } from './game.ts';
import type { Block } from './schemas.ts';
import { shippedLook } from './shipped-looks.ts';

// prettier-ignore
const ready: ReadonlyMap<string, PartsLook> = new Map([
  ['Ilo Venn', { body: 'person', head: 'twilek', skin: 'green', outfit: 'robe', colour: 'sand', back: 'cloak', trim: 'brown' }],
  ['Dessa Rook', { body: 'person', skin: 'brown', hair: 'bun', outfit: 'armour', colour: 'silver', trim: 'green', extras: ['scar'] }],
  ['Jax Orrin', { body: 'person', eyes: 'watchful', outfit: 'jacket', colour: 'red', extras: ['goatee'] }],
  ['Brakka', { body: 'person', size: 'big', head: 'wookiee', outfit: 'fur', back: 'backpack', trim: 'green' }],
  ['Maren Tull', { body: 'person', skin: 'bronze', hair: 'braided', eyes: 'lashes', outfit: 'uniform', colour: 'white', back: 'collar', trim: 'purple' }],
  ['Kite', { body: 'person', head: 'rodian', outfit: 'flight-suit', colour: 'orange', back: 'jetpack', trim: 'teal' }],
  ['Trooper', { body: 'person', hat: 'helmet', outfit: 'armour', colour: 'white', trim: 'grey' }],
]);

/** A hero or a foe, from their stat block. */
export function blockLook(block: Pick<Block, 'name' | 'about' | 'look' | 'vehicle' | 'attacks'>): PartsLook {
  const { name, about, look, vehicle, attacks } = block;
  // Every block starts as a scout, so that says nothing.
  const sort = look === 'scout' ? '' : look;
  const nature = vehicle && !/walker|tank|droid/.test(look) ? `speeder ${about}` : `${sort} ${about}`;
  const drawn = ready.get(unnumbered(name)) ?? shippedLook(name) ?? lookOf(name, nature);
  return armed(look === 'flyer' && !vehicle ? { back: 'jetpack', ...drawn } : drawn, attacks);
}

export function things({ combatants, departed, hidden }: Game): Thing[] {
  return [
    ...Object.values({ ...departed, ...combatants }).map(({ id, seat, fallenFrom, block }) => ({
      id,
      name: block.name,
      hero: Boolean(seat ?? fallenFrom),
      look: blockLook(block),
    })),
    ...Object.values(hidden).map(({ id, block }) => ({ id, name: block.name, look: blockLook(block) })),
  ];
}
