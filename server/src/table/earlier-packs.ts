import { EarlierPacks, type EarlierPack } from '@cantina/shared/table/earlier-packs.ts';
import type { LiveTable } from './live-table.ts';

interface Reading {
  readonly packs: EarlierPacks;
  /** The last entry that has been read. */
  seq: number;
}

const readings = new WeakMap<LiveTable, Reading>();

/** Reads a table's log once, and after that only what is new. */
export async function earlierPacksOf(table: LiveTable): Promise<readonly EarlierPack[]> {
  const reading = readings.get(table) ?? { packs: new EarlierPacks(), seq: 0 };
  readings.set(table, reading);
  for await (const { seq, entry } of table.history.forwards(reading.seq + 1, table.head)) {
    // Another request may be reading alongside.
    if (seq <= reading.seq) continue;
    reading.packs.read(entry);
    reading.seq = seq;
  }
  return reading.packs.all;
}
