import type Database from 'better-sqlite3';
import type { Id } from '@cantina/shared/engine/records.ts';
import type { Share, TableSummary } from '@cantina/shared/protocol/messages.ts';
import type { Undo } from '@cantina/shared/storybook/standing.ts';
import { GroupCommit } from './group-commit.ts';
import { openDatabase } from './file.ts';
import { fingerprint } from '../fingerprint.ts';
import {
  draftLifeMs,
  eventsColumn,
  keyFrom,
  keyValues,
  snapshotFrom,
  snapshotRow,
  storedFrom,
  type EntryRow,
  type KeyColumns,
  type SnapshotRow,
} from '../rows.ts';
import {
  NotOwner,
  TakenOver,
  type Commit,
  type KeyRow,
  type LogStore,
  type Snapshot,
  type Stored,
  type StoredPicture,
} from '../store.ts';

const isoTime = (column: string): string => `strftime('%Y-%m-%dT%H:%M:%SZ', ${column} / 1000, 'unixepoch')`;
const summaries = `
  SELECT t.id, t.name, t.ruleset, t.invite, e.seq AS entries,
         ${isoTime('t.created_at')} AS createdAt, ${isoTime('e.at')} AS playedAt
  FROM tables t JOIN entries e ON e.table_id = t.id AND e.seq = (SELECT max(seq) FROM entries WHERE table_id = t.id)
  WHERE t.draft = 0`;

export class SqliteStore implements LogStore {
  private readonly db: Database.Database;
  private readonly commits: GroupCommit;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each query names its own row type
  private readonly statements = new Map<string, Database.Statement<unknown[], any>>();

  constructor(folder: string) {
    this.db = openDatabase(folder);
    this.commits = new GroupCommit(this.db);
  }

  private sql<Row = never>(source: string): Database.Statement<unknown[], Row> {
    const statement = this.statements.get(source) ?? this.db.prepare(source);
    this.statements.set(source, statement);
    return statement;
  }

  async draftTable(table: Id, ruleset: Id, invite: string): Promise<void> {
    const stale = this.sql<{ id: Id }>('SELECT id FROM tables WHERE draft = 1 AND created_at < ?');
    for (const { id } of stale.all(Date.now() - draftLifeMs)) await this.deleteTable(id);
    this.sql('INSERT INTO tables (id, ruleset, invite, created_at) VALUES (?, ?, ?, ?)').run(
      table,
      ruleset,
      invite,
      Date.now(),
    );
  }

  async publishTable(table: Id): Promise<void> {
    this.sql('UPDATE tables SET draft = 0 WHERE id = ?').run(table);
  }

  async deleteTable(table: Id): Promise<void> {
    await this.commits.run(() => {
      this.sql('DELETE FROM tables WHERE id = ?').run(table);
      for (const part of ['entries', 'snapshots', 'keys', 'pictures']) {
        this.sql(`DELETE FROM ${part} WHERE table_id = ?`).run(table);
      }
    });
    this.emptyJournal();
  }

  /** Deleting zeroes the freed pages, but the write-ahead log still holds them as they were. */
  private emptyJournal(): void {
    this.db.pragma('wal_checkpoint(TRUNCATE)');
  }

  async tables(): Promise<TableSummary[]> {
    return this.sql<TableSummary>(`${summaries} ORDER BY e.at DESC`).all();
  }

  async table(table: Id): Promise<TableSummary | undefined> {
    return this.sql<TableSummary>(`${summaries} AND t.id = ?`).get(table);
  }

  async tableWithInvite(invite: string): Promise<Id | undefined> {
    return this.sql<{ id: Id }>('SELECT id FROM tables WHERE invite = ? AND draft = 0').get(invite)?.id;
  }

  async replaceInvite(table: Id, invite: string): Promise<void> {
    this.sql('UPDATE tables SET invite = ? WHERE id = ?').run(invite, table);
  }

  async claim(table: Id): Promise<number> {
    const [row] = this.sql<{ epoch: number }>(
      'UPDATE tables SET epoch = epoch + 1 WHERE id = ? RETURNING epoch',
    ).all(table);
    if (!row) throw new NotOwner();
    return row.epoch;
  }

  async append(commit: Commit): Promise<void> {
    const { table, epoch, entries, snapshots, name, key, knocks = [], deletedPictures = [] } = commit;
    await this.commits.run(() => {
      const owner = this.sql<{ epoch: number }>('SELECT epoch FROM tables WHERE id = ?').get(table);
      if (owner?.epoch !== epoch) throw new TakenOver();
      for (const { seq, entry, intentId, restores } of entries) {
        const insert = this.sql('INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
        insert.run(table, seq, entry.id, intentId, entry.actor, entry.at, restores, eventsColumn(entry));
      }
      this.writeSnapshots(table, snapshots);
      if (name !== undefined) this.sql('UPDATE tables SET name = ? WHERE id = ?').run(name, table);
      if (key) this.writeKey(key);
      for (const { knock, admitted } of knocks) {
        const change = admitted ? 'UPDATE keys SET knock = NULL' : 'DELETE FROM keys';
        this.sql(`${change} WHERE table_id = ? AND knock = ?`).run(table, knock);
      }
      for (const hash of deletedPictures)
        this.sql('DELETE FROM pictures WHERE table_id = ? AND hash = ?').run(table, hash);
    });
    if (deletedPictures.length > 0) this.emptyJournal();
  }

  async head(table: Id): Promise<number> {
    return (
      this.sql<{ seq: number | null }>('SELECT max(seq) AS seq FROM entries WHERE table_id = ?').get(table)
        ?.seq ?? 0
    );
  }

  async read(table: Id, from: number, to: number): Promise<Stored[]> {
    const rows = this.sql<EntryRow>(
      'SELECT seq, id, actor, at, restores, events FROM entries WHERE table_id = ? AND seq BETWEEN ? AND ? ORDER BY seq',
    ).all(table, from, to);
    return rows.map(storedFrom);
  }

  async undos(table: Id, from: number): Promise<Undo[]> {
    return this.sql<Undo>(
      'SELECT seq, restores FROM entries WHERE table_id = ? AND seq >= ? AND restores IS NOT NULL ORDER BY seq',
    ).all(table, from);
  }

  async seqOf(table: Id, entry: Id): Promise<number | undefined> {
    return this.sql<{ seq: number }>('SELECT seq FROM entries WHERE table_id = ? AND id = ?').get(
      table,
      entry,
    )?.seq;
  }

  async hasIntent(table: Id, intentId: string): Promise<boolean> {
    return (
      this.sql('SELECT 1 FROM entries WHERE table_id = ? AND intent_id = ?').get(table, intentId) !==
      undefined
    );
  }

  async latestSnapshot(table: Id, atOrBefore: number): Promise<Snapshot | undefined> {
    const row = this.sql<SnapshotRow>(
      'SELECT seq, state, crc FROM snapshots WHERE table_id = ? AND seq <= ? AND shape = ? ORDER BY seq DESC LIMIT 1',
    ).get(table, atOrBefore, fingerprint);
    return row && (snapshotFrom(row) ?? this.latestSnapshot(table, row.seq - 1));
  }

  saveSnapshots(table: Id, snapshots: readonly Snapshot[]): Promise<void> {
    return this.commits.run(() => this.writeSnapshots(table, snapshots));
  }

  private writeSnapshots(table: Id, snapshots: readonly Snapshot[]): void {
    for (const { seq, shape, state, crc } of snapshots.map(snapshotRow)) {
      this.sql('INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?, ?)').run(table, seq, shape, state, crc);
    }
  }

  async key(hash: string): Promise<KeyRow | undefined> {
    const row = this.sql<KeyColumns>(
      'SELECT hash, table_id AS "table", seat, knock, share FROM keys WHERE hash = ?',
    ).get(hash);
    return row && keyFrom(row);
  }

  async addKey(key: KeyRow): Promise<void> {
    this.writeKey(key);
  }

  private writeKey(key: KeyRow): void {
    this.sql('INSERT INTO keys VALUES (?, ?, ?, ?, ?)').run(keyValues(key));
  }

  async shares(table: Id): Promise<Share[]> {
    const rows = this.sql<{ share: string }>(
      'SELECT share FROM keys WHERE table_id = ? AND share IS NOT NULL ORDER BY rowid',
    );
    return rows.all(table).map(({ share }) => JSON.parse(share));
  }

  async revokeShare(table: Id, share: Id): Promise<boolean> {
    return (
      this.sql("DELETE FROM keys WHERE table_id = ? AND share ->> 'id' = ?").run(table, share).changes > 0
    );
  }

  async putPicture(table: Id, hash: string, { mime, bytes }: StoredPicture): Promise<void> {
    this.sql('INSERT OR IGNORE INTO pictures VALUES (?, ?, ?, ?)').run(table, hash, mime, bytes);
  }

  async picture(table: Id, hash: string): Promise<StoredPicture | undefined> {
    return this.sql<StoredPicture>('SELECT mime, bytes FROM pictures WHERE table_id = ? AND hash = ?').get(
      table,
      hash,
    );
  }

  async close(): Promise<void> {
    this.commits.flush();
    this.db.close();
  }
}
