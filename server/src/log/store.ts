import type { Entry } from '@cantina/shared/engine/entry.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import type { Share, TableSummary } from '@cantina/shared/protocol/messages.ts';
import type { Undo } from '@cantina/shared/storybook/standing.ts';
import type { State } from '@cantina/shared/table/state.ts';

export interface Stored {
  /** Counts from 1 within a table. It never leaves the server, as gaps would betray secrets. */
  readonly seq: number;
  readonly entry: Entry;
  /** For an undo or redo: the `seq` that it points at. */
  readonly restores: number | null;
}

export interface Snapshot {
  readonly seq: number;
  readonly state: State;
}

export interface KeyRow {
  readonly hash: string;
  readonly table: Id;
  /** Null for a shared replay. */
  readonly seat: Id | null;
  /** The knock that must be admitted before this key works. */
  readonly knock: Id | null;
  readonly share: Share | null;
  /** The browser that last opened the table with it, and when. With no name, it is a link that nobody has opened. */
  readonly device?: { readonly name: string; readonly seen: number };
}

/** All of it lands, or none. */
export interface Commit {
  readonly table: Id;
  readonly epoch: number;
  readonly entries: readonly (Stored & { readonly intentId: string | null })[];
  readonly snapshots: readonly Snapshot[];
  readonly name?: string | undefined;
  readonly key?: KeyRow | undefined;
  readonly knocks?: readonly { readonly knock: Id; readonly admitted: boolean }[];
  readonly deletedPictures?: readonly string[];
}

export interface StoredPicture {
  readonly mime: string;
  readonly bytes: Uint8Array;
}

/** The table is deleted, or is another process's to write. */
export class NotOwner extends Error {
  constructor() {
    super('the table has moved or been deleted');
  }
}

/** An append under an old epoch. The writer may catch up and claim the table again. */
export class TakenOver extends Error {
  constructor() {
    super('another process has taken the table over');
  }
}

export const pageBytes = 128 * 1024;

export interface LogStore {
  /** A draft is invisible until it is published, so a failed import leaves nothing to find. */
  draftTable(table: Id, ruleset: Id, invite: string): Promise<void>;
  publishTable(table: Id): Promise<void>;
  deleteTable(table: Id): Promise<void>;
  tables(): Promise<TableSummary[]>;
  table(table: Id): Promise<TableSummary | undefined>;
  tableWithInvite(invite: string): Promise<Id | undefined>;
  replaceInvite(table: Id, invite: string): Promise<void>;

  /** Becomes the table's one writer. Appends under an older epoch fail from now on. May throw `NotOwner`. */
  claim(table: Id): Promise<number>;
  /** Resolves once the commit is on disk. A rejection does not prove that it is not. */
  append(commit: Commit): Promise<void>;
  head(table: Id): Promise<number>;
  /**
   * From `from` towards `to`, both included, in either direction. It stops early once it has `pageBytes`.
   * The entries are as they were written, so fold them only through `History`.
   */
  read(table: Id, from: number, to: number): Promise<Stored[]>;
  /** Every undo and redo from this entry on, in order. */
  undos(table: Id, from: number): Promise<Undo[]>;
  seqOf(table: Id, entry: Id): Promise<number | undefined>;
  hasIntent(table: Id, intentId: string): Promise<boolean>;

  latestSnapshot(table: Id, atOrBefore: number): Promise<Snapshot | undefined>;
  saveSnapshots(table: Id, snapshots: readonly Snapshot[]): Promise<void>;

  key(hash: string): Promise<KeyRow | undefined>;
  addKey(key: KeyRow): Promise<void>;
  /** Those that hold a seat now, the oldest first. */
  seatKeys(table: Id): Promise<KeyRow[]>;
  noteDevice(hash: string, device: KeyRow['device']): Promise<void>;
  removeKeys(hashes: readonly string[]): Promise<void>;
  shares(table: Id): Promise<Share[]>;
  revokeShare(table: Id, share: Id): Promise<boolean>;

  putPicture(table: Id, hash: string, picture: StoredPicture): Promise<void>;
  picture(table: Id, hash: string): Promise<StoredPicture | undefined>;
  /** Gives `to` those of these pictures that `from` has, without copying their bytes, and says which. */
  sharePictures(from: Id, to: Id, hashes: readonly string[]): Promise<string[]>;

  /** Rejects if nothing could be saved now. */
  check(): Promise<void>;
  close(): Promise<void>;
}
