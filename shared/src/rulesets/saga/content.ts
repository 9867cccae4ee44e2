import type { ById } from '../../engine/records.ts';
import { itemsOf, packsAt, type Item, type TablePacks } from '../../table/packs.ts';
import { readyFoes, readyHeroes } from './ready.ts';
import type { TypedBlock } from './schemas.ts';

function packed(table: TablePacks, kind: 'heroes' | 'foes'): [string, TypedBlock][] {
  return itemsOf<Item & TypedBlock>(packsAt(table), kind).map(({ id, ...block }) => [id, block]);
}

/** The game's own ready heroes, and those in the table's packs. */
export function heroesAt(table: TablePacks): TypedBlock[] {
  return [...readyHeroes, ...packed(table, 'heroes').map(([, block]) => block)];
}

/** A pack's foes are in the GM's view only. */
export function foesAt(table: TablePacks): ById<TypedBlock> {
  return { ...readyFoes, ...Object.fromEntries(packed(table, 'foes')) };
}
