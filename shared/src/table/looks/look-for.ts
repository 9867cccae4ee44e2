import { remembered } from '../../engine/remembered.ts';
import { itemsOf } from '../packs.ts';
import type { Table } from '../state.ts';
import type { Look, PartsLook } from './schema.ts';
import { keysOf, nameKey, type StatedLook, type Thing } from './state.ts';

/** Only the MC has these, since a list of looks gives away who is to come. */
export const packLooks = remembered((packs: Table['secretPacks']): ReadonlyMap<string, PartsLook> => {
  const stated = itemsOf<StatedLook>(Object.values(packs), 'looks');
  return new Map(stated.map(({ id: _, name, ...look }) => [nameKey(name), look]));
});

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

/** Finds a game's own looks by name, however the name is spelt or numbered. */
export function looksByName(
  looks: Readonly<Record<string, PartsLook>>,
): (name: string) => PartsLook | undefined {
  const known = new Map(Object.entries(looks).map(([name, look]) => [nameKey(name), look]));
  return (name) =>
    keysOf({ id: '', name })
      .map((key) => known.get(key))
      .find(Boolean);
}
