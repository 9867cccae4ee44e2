import { crc32 } from 'node:zlib';
import type { KeyRow, Snapshot, Stored } from './store.ts';

/** Raise this when the shape of any state changes. Older snapshots are then ignored and rebuilt. */
export const snapshotShape = 1;

/** An import that a crash left unfinished is cleared away after this long. */
export const draftLifeMs = 24 * 60 * 60 * 1000;

export type EntryRow = Omit<Stored['entry'], 'events'> & Omit<Stored, 'entry'> & { events: string };

export function storedFrom({ seq, restores, id, actor, at, events }: EntryRow): Stored {
  return { seq, restores, entry: { id, actor, at, events: JSON.parse(events) } };
}

export interface SnapshotRow {
  readonly seq: number;
  readonly state: string;
  readonly crc: number;
}

export function snapshotRow({ seq, state }: Snapshot): SnapshotRow {
  const json = JSON.stringify(state);
  return { seq, state: json, crc: crc32(json) };
}

/** Nothing, if it is damaged. */
export function snapshotFrom({ seq, state, crc }: SnapshotRow): Snapshot | undefined {
  return crc32(state) === crc ? { seq, state: JSON.parse(state) } : undefined;
}

export type KeyColumns = Omit<KeyRow, 'share'> & { share: string | null };

export function keyFrom(row: KeyColumns): KeyRow {
  return { ...row, share: row.share === null ? null : JSON.parse(row.share) };
}
