import { remembered } from '../../engine/remembered.ts';
import { itemsOf } from '../packs.ts';
import type { Table } from '../state.ts';
import type { Look, PartsLook } from './schema.ts';
import { keysOf, nameKey, type StatedLook, type Thing } from './state.ts';

export const byName = remembered(
  (stated: readonly StatedLook[]): ReadonlyMap<string, PartsLook> =>
    new Map(stated.map(({ id: _, name, ...look }) => [nameKey(name), look])),
);

/** Only the MC has these, since a list of looks gives away who is to come. */
export const packLooks = remembered((packs: Table['secretPacks']) =>
  byName(itemsOf<StatedLook>(Object.values(packs), 'looks')),
);

export function pickedLook({ looks, secretLooks }: Table, key: string): Look | undefined {
  const kept = secretLooks[key] ?? looks[key];
  return (!kept?.stated && kept?.look) || undefined;
}

/** What anything looks like: as picked, or else as a pack states, or else as its game draws it from its name. */
export function lookFor(table: Table, thing: Thing): Look {
  const keys = keysOf(thing);
  const stated = (key: string): Look | null | undefined =>
    packLooks(table.secretPacks).get(key) ?? (table.looks[key]?.stated && table.looks[key].look);
  return [...keys.map((key) => pickedLook(table, key)), ...keys.map(stated)].find(Boolean) ?? thing.look;
}

/** The look that one of a game's own adventures gives to a name. */
export function shippedLook(shipped: readonly StatedLook[], name: string): PartsLook | undefined {
  return keysOf({ id: '', name })
    .map((key) => byName(shipped).get(key))
    .find(Boolean);
}
