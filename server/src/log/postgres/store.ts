import type { Id } from '@cantina/shared/engine/records.ts';
import type { Share, TableSummary } from '@cantina/shared/protocol/messages.ts';
import type { Undo } from '@cantina/shared/storybook/standing.ts';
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
import type { Database } from './database.ts';

const isoTime = (column: string): string =>
  `to_char(to_timestamp(${column} / 1000) AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')`;
const summaries = `
  SELECT t.id, t.name, t.ruleset, t.invite, e.seq AS entries,
         ${isoTime('t.created_at')} AS "createdAt", ${isoTime('e.at')} AS "playedAt"
  FROM cantina.tables t,
       LATERAL (SELECT seq, at FROM cantina.entries WHERE table_id = t.id ORDER BY seq DESC LIMIT 1) e
  WHERE t.draft = 0`;

const replacing =
  'ON CONFLICT (table_id, seq) DO UPDATE SET (shape, state, crc) = (excluded.shape, excluded.state, excluded.crc)';

const keys = 'cantina.keys (hash, table_id, seat, knock, share, device)';

/** One statement and not a transaction, so that a process that freezes midway holds no lock. */
const append = `
  WITH owned AS (SELECT id FROM cantina.tables WHERE id = $1 AND epoch = $2 FOR NO KEY UPDATE),
  added AS (
    INSERT INTO cantina.entries SELECT owned.id, given.* FROM owned,
      unnest($3::int[], $4::text[], $5::text[], $6::text[], $7::bigint[], $8::int[], $9::text[]) given
  ), saved AS (
    INSERT INTO cantina.snapshots SELECT owned.id, given.* FROM owned,
      unnest($10::int[], $11::int[], $12::text[], $13::bigint[]) given ${replacing}
  ), renamed AS (
    UPDATE cantina.tables t SET name = $14 FROM owned WHERE t.id = owned.id AND $14::text IS NOT NULL
  ), keyed AS (
    INSERT INTO ${keys} SELECT k[1], k[2], k[3], k[4], k[5], k[6] FROM owned, CAST($15 AS text[]) k WHERE k IS NOT NULL
  ), admitted AS (
    UPDATE cantina.keys SET knock = NULL FROM owned WHERE table_id = owned.id AND knock = ANY ($16)
  ), refused AS (
    DELETE FROM cantina.keys USING owned WHERE table_id = owned.id AND knock = ANY ($17)
  ), deleted AS (
    DELETE FROM cantina.pictures USING owned WHERE table_id = owned.id AND hash = ANY ($18)
  )
  SELECT id FROM owned`;

function snapshotColumns(snapshots: readonly Snapshot[]): unknown[][] {
  const rows = snapshots.map(snapshotRow);
  return [
    rows.map(({ seq }) => seq),
    rows.map(({ shape }) => shape),
    rows.map(({ state }) => state),
    rows.map(({ crc }) => crc),
  ];
}

export class PostgresStore implements LogStore {
  /** The token of this process in its cluster. It can claim only the tables leased to that. */
  owner: string | null = null;

  constructor(readonly db: Database) {}

  async draftTable(table: Id, ruleset: Id, invite: string): Promise<void> {
    const stale = 'SELECT id FROM cantina.tables WHERE draft = 1 AND created_at < $1';
    for (const { id } of await this.db.query<{ id: Id }>(stale, Date.now() - draftLifeMs))
      await this.deleteTable(id);
    const insert = 'INSERT INTO cantina.tables (id, ruleset, invite, created_at) VALUES ($1, $2, $3, $4)';
    await this.db.query(insert, table, ruleset, invite, Date.now());
  }

  async publishTable(table: Id): Promise<void> {
    await this.db.query('UPDATE cantina.tables SET draft = 0 WHERE id = $1', table);
  }

  async deleteTable(table: Id): Promise<void> {
    await this.db.atLength('DELETE FROM cantina.tables WHERE id = $1', table);
    await this.sweep();
  }

  /** Deletes the bytes of pictures that no table has any more. */
  private sweep(): Promise<void> {
    return this.db.atLength(
      `DELETE FROM cantina.blobs WHERE hash IN (SELECT hash FROM cantina.blobs b
       WHERE NOT EXISTS (SELECT 1 FROM cantina.pictures p WHERE p.hash = b.hash) FOR UPDATE SKIP LOCKED)`,
    );
  }

  tables(): Promise<TableSummary[]> {
    return this.db.query(`${summaries} ORDER BY e.at DESC`);
  }

  async table(table: Id): Promise<TableSummary | undefined> {
    return (await this.db.query<TableSummary>(`${summaries} AND t.id = $1`, table))[0];
  }

  async tableWithInvite(invite: string): Promise<Id | undefined> {
    const select = 'SELECT id FROM cantina.tables WHERE invite = $1 AND draft = 0';
    return (await this.db.query<{ id: Id }>(select, invite))[0]?.id;
  }

  async replaceInvite(table: Id, invite: string): Promise<void> {
    await this.db.query('UPDATE cantina.tables SET invite = $2 WHERE id = $1', table, invite);
  }

  async claim(table: Id): Promise<number> {
    const [row] = await this.db.query<{ epoch: number }>(
      'UPDATE cantina.tables SET epoch = epoch + 1 WHERE id = $1 AND owner IS NOT DISTINCT FROM $2 RETURNING epoch',
      table,
      this.owner,
    );
    if (!row) throw new NotOwner();
    return row.epoch;
  }

  async append(commit: Commit): Promise<void> {
    const { table, epoch, entries, snapshots, name, key, knocks = [], deletedPictures = [] } = commit;
    const answered = (admitted: boolean): Id[] =>
      knocks.filter((each) => each.admitted === admitted).map(({ knock }) => knock);
    const owned = await this.db.query(
      append,
      table,
      epoch,
      entries.map(({ seq }) => seq),
      entries.map(({ entry }) => entry.id),
      entries.map(({ intentId }) => intentId),
      entries.map(({ entry }) => entry.actor),
      entries.map(({ entry }) => entry.at),
      entries.map(({ restores }) => restores),
      entries.map(({ entry }) => eventsColumn(entry)),
      ...snapshotColumns(snapshots),
      name,
      key && keyValues(key),
      answered(true),
      answered(false),
      deletedPictures,
    );
    if (owned.length === 0) throw new TakenOver();
    if (deletedPictures.length > 0) await this.sweep();
  }

  async head(table: Id): Promise<number> {
    const select = 'SELECT max(seq) AS seq FROM cantina.entries WHERE table_id = $1';
    return (await this.db.query<{ seq: number | null }>(select, table))[0]?.seq ?? 0;
  }

  async read(table: Id, from: number, to: number): Promise<Stored[]> {
    const order = from > to ? 'DESC' : '';
    const rows = await this.db.query<EntryRow>(
      `SELECT seq, id, actor, at, restores, events FROM (
         SELECT *, sum(octet_length(events)) OVER (ORDER BY seq ${order}) - octet_length(events) AS before
         FROM cantina.entries WHERE table_id = $1 AND seq BETWEEN least($2::int, $3::int) AND greatest($2, $3)
       ) page WHERE before < ${pageBytes} ORDER BY seq ${order}`,
      table,
      from,
      to,
    );
    return rows.map(storedFrom);
  }

  undos(table: Id, from: number): Promise<Undo[]> {
    return this.db.query<Undo>(
      'SELECT seq, restores FROM cantina.entries WHERE table_id = $1 AND seq >= $2 AND restores IS NOT NULL ORDER BY seq',
      table,
      from,
    );
  }

  async seqOf(table: Id, entry: Id): Promise<number | undefined> {
    const select = 'SELECT seq FROM cantina.entries WHERE table_id = $1 AND id = $2';
    return (await this.db.query<{ seq: number }>(select, table, entry))[0]?.seq;
  }

  async hasIntent(table: Id, intentId: string): Promise<boolean> {
    const select = 'SELECT 1 FROM cantina.entries WHERE table_id = $1 AND intent_id = $2';
    return (await this.db.query(select, table, intentId)).length > 0;
  }

  async latestSnapshot(table: Id, atOrBefore: number): Promise<Snapshot | undefined> {
    const [row] = await this.db.query<SnapshotRow>(
      'SELECT seq, state, crc FROM cantina.snapshots WHERE table_id = $1 AND seq <= $2 AND shape = $3 ORDER BY seq DESC LIMIT 1',
      table,
      atOrBefore,
      fingerprint,
    );
    return row && (snapshotFrom(row) ?? this.latestSnapshot(table, row.seq - 1));
  }

  async saveSnapshots(table: Id, snapshots: readonly Snapshot[]): Promise<void> {
    // A statement may not write one row twice.
    const distinct = [...new Map(snapshots.map((each) => [each.seq, each])).values()];
    await this.db.query(
      `INSERT INTO cantina.snapshots SELECT $1, * FROM unnest($2::int[], $3::int[], $4::text[], $5::bigint[]) ${replacing}`,
      table,
      ...snapshotColumns(distinct),
    );
    await this.db.query(
      'DELETE FROM cantina.snapshots WHERE table_id = $1 AND shape != $2',
      table,
      fingerprint,
    );
  }

  async key(hash: string): Promise<KeyRow | undefined> {
    const select = `SELECT ${keyColumns} FROM cantina.keys WHERE hash = $1`;
    return (await this.db.query<KeyColumns>(select, hash)).map(keyFrom)[0];
  }

  async addKey(key: KeyRow): Promise<void> {
    const insert = `INSERT INTO ${keys} VALUES ($1, $2, $3, $4, $5, $6)`;
    await this.db.query(insert, ...keyValues(key));
  }

  async seatKeys(table: Id): Promise<KeyRow[]> {
    const select = `SELECT ${keyColumns} FROM cantina.keys WHERE table_id = $1 AND seat IS NOT NULL AND knock IS NULL ORDER BY place`;
    return (await this.db.query<KeyColumns>(select, table)).map(keyFrom);
  }

  async noteDevice(hash: string, device: KeyRow['device']): Promise<void> {
    await this.db.query('UPDATE cantina.keys SET device = $2 WHERE hash = $1', hash, JSON.stringify(device));
  }

  async removeKeys(hashes: readonly string[]): Promise<void> {
    await this.db.query('DELETE FROM cantina.keys WHERE hash = ANY ($1)', hashes);
  }

  async shares(table: Id): Promise<Share[]> {
    const select = 'SELECT share FROM cantina.keys WHERE table_id = $1 AND share IS NOT NULL ORDER BY place';
    return (await this.db.query<{ share: string }>(select, table)).map(({ share }) => JSON.parse(share));
  }

  async revokeShare(table: Id, share: Id): Promise<boolean> {
    const remove = "DELETE FROM cantina.keys WHERE table_id = $1 AND share::json ->> 'id' = $2 RETURNING 1";
    return (await this.db.query(remove, table, share)).length > 0;
  }

  async putPicture(table: Id, hash: string, { mime, bytes }: StoredPicture): Promise<void> {
    // The update locks bytes that are there already, so that no sweep takes them meanwhile.
    const insert = `WITH kept AS (INSERT INTO cantina.blobs VALUES ($2, $4) ON CONFLICT (hash) DO UPDATE SET hash = $2)
      INSERT INTO cantina.pictures VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`;
    await this.db.query(insert, table, hash, mime, bytes);
  }

  async picture(table: Id, hash: string): Promise<StoredPicture | undefined> {
    const select =
      'SELECT mime, bytes FROM cantina.pictures JOIN cantina.blobs USING (hash) WHERE table_id = $1 AND hash = $2';
    return (await this.db.query<StoredPicture>(select, table, hash))[0];
  }

  async sharePictures(from: Id, to: Id, hashes: readonly string[]): Promise<string[]> {
    const copy = `INSERT INTO cantina.pictures SELECT $2, hash, mime FROM cantina.pictures
      WHERE table_id = $1 AND hash = ANY ($3) FOR KEY SHARE RETURNING hash`;
    return (await this.db.query<{ hash: string }>(copy, from, to, hashes)).map(({ hash }) => hash);
  }

  async check(): Promise<void> {
    await this.head('');
  }

  close(): Promise<void> {
    return this.db.close();
  }
}
