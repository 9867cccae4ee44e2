import type Database from 'better-sqlite3';
import type { Id } from '@cantina/shared/engine/records.ts';
import type { Share, TableSummary } from '@cantina/shared/protocol/messages.ts';
import type { Undo } from '@cantina/shared/storybook/standing.ts';
import { openDatabase } from './file.ts';
import { GroupCommit } from './group-commit.ts';
import { Space } from './space.ts';
import { FileWatch } from './watch.ts';
import { fingerprint } from '../fingerprint.ts';
import {
  draftLifeMs,
  eventsColumn,
  keyColumns,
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
  pageBytes,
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

const unowned = 'NOT EXISTS (SELECT 1 FROM pictures WHERE pictures.hash = blobs.hash)';

interface Settings {
  readonly backups?: string | undefined;
  readonly diskLimit?: number | undefined;
}

export class SqliteStore implements LogStore {
  private readonly db: Database.Database;
  private readonly commits: GroupCommit;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each query names its own row type
  private readonly statements = new Map<string, Database.Statement<unknown[], any>>();
  private readonly watch: FileWatch;
  private readonly space: Space;

  constructor(folder: string, { backups = folder, diskLimit }: Settings = {}) {
    this.db = openDatabase(folder, backups);
    this.watch = new FileWatch(this.db, backups);
    this.space = new Space(this.db, this.watch, diskLimit);
    this.commits = new GroupCommit(this.db, () => this.watch.check());
  }

  /** `bulk` is the size of something new and large, which is refused well before a roll would be. */
  private async write<T>(work: () => T, bulk?: number): Promise<T> {
    this.space.require(bulk);
    try {
      return await this.commits.run(work);
    } catch (error) {
      throw this.space.explain(error);
    } finally {
      this.space.written();
    }
  }

  /** Repeats a deletion, a little at a time, until it finds nothing. It needs next to no room, and holds up no other table. */
  private async clear(source: string, id: string): Promise<void> {
    await this.space.inSteps((rows) =>
      this.commits.run(() => this.sql(source).run({ id, rows }).changes > 0),
    );
  }

  /** Gives back the room of whatever has been deleted, and leaves no trace of it. */
  private async sweep(): Promise<void> {
    const unused = this.sql<{ hash: string }>(`SELECT hash FROM blobs WHERE ${unowned} ORDER BY rowid DESC`);
    for (const { hash } of unused.all()) {
      await this.clear(`DELETE FROM blobs WHERE hash = @id AND ${unowned}`, hash);
      await this.shrink();
    }
    await this.shrink();
    this.space.emptyJournal();
  }

  private shrink(): Promise<void> {
    return this.space.inSteps((pages) => this.commits.run(() => this.space.shrink(pages)));
  }

  private sql<Row = never>(source: string): Database.Statement<unknown[], Row> {
    const statement = this.statements.get(source) ?? this.db.prepare(source);
    this.statements.set(source, statement);
    return statement;
  }

  async draftTable(table: Id, ruleset: Id, invite: string): Promise<void> {
    const stale = this.sql<{ id: Id }>('SELECT id FROM tables WHERE draft = 1 AND created_at < ?');
    for (const { id } of stale.all(Date.now() - draftLifeMs)) await this.deleteTable(id);
    const insert = this.sql('INSERT INTO tables (id, ruleset, invite, created_at) VALUES (?, ?, ?, ?)');
    await this.write(() => insert.run(table, ruleset, invite, Date.now()), 0);
  }

  async publishTable(table: Id): Promise<void> {
    await this.write(() => this.sql('UPDATE tables SET draft = 0 WHERE id = ?').run(table));
  }

  async deleteTable(table: Id): Promise<void> {
    // It becomes a stale draft at once, so a crash half-way leaves nothing to open, and the rest is cleared later.
    await this.clear(
      'UPDATE tables SET draft = 1, created_at = 0, epoch = -1 WHERE id = @id AND epoch >= 0',
      table,
    );
    for (const part of ['keys', 'pictures', 'snapshots', 'entries'])
      await this.clear(
        `DELETE FROM ${part} WHERE rowid IN (SELECT rowid FROM ${part} WHERE table_id = @id LIMIT @rows)`,
        table,
      );
    await this.clear('DELETE FROM tables WHERE id = @id', table);
    await this.sweep();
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
    await this.write(() => this.sql('UPDATE tables SET invite = ? WHERE id = ?').run(invite, table));
  }

  async claim(table: Id): Promise<number> {
    const raise = this.sql<{ epoch: number }>(
      'UPDATE tables SET epoch = epoch + 1 WHERE id = ? AND epoch >= 0 RETURNING epoch',
    );
    const [row] = await this.write(() => raise.all(table));
    if (!row) throw new NotOwner();
    return row.epoch;
  }

  async append(commit: Commit): Promise<void> {
    const { table, epoch, entries, snapshots, name, key, knocks = [], deletedPictures = [] } = commit;
    // Only a draft is written before it is claimed.
    const bulk =
      epoch === 0 ? entries.reduce((sum, { entry }) => sum + eventsColumn(entry).length, 0) : undefined;
    await this.write(() => {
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
    }, bulk);
    if (deletedPictures.length > 0) await this.sweep();
  }

  async head(table: Id): Promise<number> {
    return (
      this.sql<{ seq: number | null }>('SELECT max(seq) AS seq FROM entries WHERE table_id = ?').get(table)
        ?.seq ?? 0
    );
  }

  async read(table: Id, from: number, to: number): Promise<Stored[]> {
    const select = this.sql<EntryRow>(
      `SELECT seq, id, actor, at, restores, events FROM entries WHERE table_id = ? AND seq BETWEEN ? AND ?
       ORDER BY seq ${from > to ? 'DESC' : ''}`,
    );
    const page: Stored[] = [];
    let bytes = 0;
    for (const row of select.iterate(table, Math.min(from, to), Math.max(from, to))) {
      page.push(storedFrom(row));
      if ((bytes += row.events.length) >= pageBytes) break;
    }
    return page;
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
    return this.write(() => {
      this.sql('DELETE FROM snapshots WHERE table_id = ? AND shape != ?').run(table, fingerprint);
      this.writeSnapshots(table, snapshots);
    });
  }

  private writeSnapshots(table: Id, snapshots: readonly Snapshot[]): void {
    for (const { seq, shape, state, crc } of snapshots.map(snapshotRow)) {
      this.sql('INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?, ?)').run(table, seq, shape, state, crc);
    }
  }

  async key(hash: string): Promise<KeyRow | undefined> {
    const row = this.sql<KeyColumns>(`SELECT ${keyColumns} FROM keys WHERE hash = ?`).get(hash);
    return row && keyFrom(row);
  }

  addKey(key: KeyRow): Promise<void> {
    // The host needs a key to open a table and delete it, however full the disk is.
    return this.space.regardless(() => this.commits.run(() => this.writeKey(key)));
  }

  private writeKey(key: KeyRow): void {
    this.sql('INSERT INTO keys VALUES (?, ?, ?, ?, ?, ?)').run(keyValues(key));
  }

  async seatKeys(table: Id): Promise<KeyRow[]> {
    const select = `SELECT ${keyColumns} FROM keys WHERE table_id = ? AND seat IS NOT NULL AND knock IS NULL ORDER BY rowid`;
    return this.sql<KeyColumns>(select).all(table).map(keyFrom);
  }

  async noteDevice(hash: string, device: KeyRow['device']): Promise<void> {
    await this.write(() =>
      this.sql('UPDATE keys SET device = ? WHERE hash = ?').run(JSON.stringify(device), hash),
    );
  }

  async removeKeys(hashes: readonly string[]): Promise<void> {
    const remove = this.sql('DELETE FROM keys WHERE hash IN (SELECT value FROM json_each(?))');
    await this.space.regardless(() => this.commits.run(() => remove.run(JSON.stringify(hashes))));
  }

  async shares(table: Id): Promise<Share[]> {
    const rows = this.sql<{ share: string }>(
      'SELECT share FROM keys WHERE table_id = ? AND share IS NOT NULL ORDER BY rowid',
    );
    return rows.all(table).map(({ share }) => JSON.parse(share));
  }

  async revokeShare(table: Id, share: Id): Promise<boolean> {
    const remove = this.sql("DELETE FROM keys WHERE table_id = ? AND share ->> 'id' = ?");
    return this.space.regardless(() => this.commits.run(() => remove.run(table, share).changes > 0));
  }

  putPicture(table: Id, hash: string, { mime, bytes }: StoredPicture): Promise<void> {
    return this.write(() => {
      this.sql('INSERT OR IGNORE INTO blobs VALUES (?, ?)').run(hash, bytes);
      this.sql('INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)').run(table, hash, mime);
    }, bytes.length);
  }

  async picture(table: Id, hash: string): Promise<StoredPicture | undefined> {
    const select = 'SELECT mime, bytes FROM pictures JOIN blobs USING (hash) WHERE table_id = ? AND hash = ?';
    return this.sql<StoredPicture>(select).get(table, hash);
  }

  sharePictures(from: Id, to: Id, hashes: readonly string[]): Promise<string[]> {
    const copy = this.sql<{ hash: string }>(
      `INSERT INTO pictures SELECT ?, hash, mime FROM pictures
       WHERE table_id = ? AND hash IN (SELECT value FROM json_each(?)) RETURNING hash`,
    );
    return this.write(() => copy.all(to, from, JSON.stringify(hashes)).map(({ hash }) => hash));
  }

  async check(): Promise<void> {
    this.watch.check();
    await this.head('');
  }

  async close(): Promise<void> {
    this.commits.flush();
    this.watch.close();
    this.space.close();
  }
}
