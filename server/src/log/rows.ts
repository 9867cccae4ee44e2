import { crc32 } from 'node:zlib';
import type { Entry } from '@cantina/shared/engine/entry.ts';
import { remembered } from '@cantina/shared/engine/remembered.ts';
import { fingerprint } from './fingerprint.ts';
import type { KeyRow, Snapshot, Stored } from './store.ts';

/** An import that a crash left unfinished is cleared away after this long. */
export const draftLifeMs = 24 * 60 * 60 * 1000;

export type EntryRow = Omit<Entry, 'events' | 'version'> & Omit<Stored, 'entry'> & { events: string };

/** The version rides on the first event, so that no stored entry needs rewriting. */
export const eventsColumn = remembered(({ events, version }: Entry): string =>
  JSON.stringify(
    version ? events.map((event, place) => (place === 0 ? { ...event, $version: version } : event)) : events,
  ),
);

export function storedFrom({ seq, restores, id, actor, at, events }: EntryRow): Stored {
  const [{ $version: version, ...first }, ...rest] = JSON.parse(events);
  return { seq, restores, entry: { id, actor, at, events: [first, ...rest], ...(version && { version }) } };
}

export interface SnapshotRow {
  readonly seq: number;
  readonly state: string;
  readonly crc: number;
}

export function snapshotRow({ seq, state }: Snapshot): SnapshotRow & { readonly shape: number } {
  const json = JSON.stringify(state);
  return { seq, shape: fingerprint, state: json, crc: crc32(json) };
}

/** Nothing, if it is damaged. */
export function snapshotFrom({ seq, state, crc }: SnapshotRow): Snapshot | undefined {
  return crc32(state) === crc ? { seq, state: JSON.parse(state) } : undefined;
}

export type KeyColumns = Omit<KeyRow, 'share' | 'device'> & Record<'share' | 'device', string | null>;

export const keyColumns = 'hash, table_id AS "table", seat, knock, share, device';

/** In the order of the columns of `keys`. */
export function keyValues({ hash, table, seat, knock, share, device }: KeyRow): (string | null)[] {
  return [hash, table, seat, knock, share && JSON.stringify(share), device ? JSON.stringify(device) : null];
}

export function keyFrom({ share, device, ...row }: KeyColumns): KeyRow {
  return {
    ...row,
    share: share === null ? null : JSON.parse(share),
    ...(device && { device: JSON.parse(device) }),
  };
}
