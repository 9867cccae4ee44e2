import pg from 'pg';
import { refuse, Refusal } from '@cantina/shared/engine/refusal.ts';
import { causeOf, StoreFault } from '../../report.ts';

/** Each step raises `cantina.format` by one. Released steps never change. */
const migrations = [
  `CREATE TABLE cantina.tables (
     id text PRIMARY KEY, ruleset text NOT NULL, name text NOT NULL DEFAULT '', invite text NOT NULL UNIQUE,
     created_at bigint NOT NULL, epoch integer NOT NULL DEFAULT 0, draft integer NOT NULL DEFAULT 1,
     owner text, lease text
   );
   CREATE INDEX ON cantina.tables (created_at) WHERE draft = 1;
   CREATE TABLE cantina.entries (
     table_id text NOT NULL REFERENCES cantina.tables ON DELETE CASCADE, seq integer NOT NULL, id text NOT NULL,
     intent_id text, actor text, at bigint NOT NULL, restores integer, events text NOT NULL,
     PRIMARY KEY (table_id, seq), UNIQUE (table_id, id), UNIQUE (table_id, intent_id)
   );
   CREATE TABLE cantina.snapshots (
     table_id text NOT NULL REFERENCES cantina.tables ON DELETE CASCADE, seq integer NOT NULL,
     shape integer NOT NULL, state text NOT NULL, crc bigint NOT NULL, PRIMARY KEY (table_id, seq)
   );
   CREATE TABLE cantina.keys (
     hash text PRIMARY KEY, table_id text NOT NULL REFERENCES cantina.tables ON DELETE CASCADE,
     seat text, knock text, share text, place bigint GENERATED ALWAYS AS IDENTITY
   );
   CREATE INDEX ON cantina.keys (table_id);
   CREATE TABLE cantina.pictures (
     table_id text NOT NULL REFERENCES cantina.tables ON DELETE CASCADE, hash text NOT NULL,
     mime text NOT NULL, bytes bytea NOT NULL, PRIMARY KEY (table_id, hash)
   );
   CREATE TABLE cantina.processes (
     token text PRIMARY KEY, name text NOT NULL, address text NOT NULL, host_key text NOT NULL,
     beat timestamptz NOT NULL DEFAULT now()
   );`,
  `CREATE TABLE cantina.blobs (hash text PRIMARY KEY, bytes bytea NOT NULL);
   INSERT INTO cantina.blobs SELECT hash, bytes FROM cantina.pictures ON CONFLICT DO NOTHING;
   ALTER TABLE cantina.pictures DROP COLUMN bytes, ADD FOREIGN KEY (hash) REFERENCES cantina.blobs;
   CREATE INDEX ON cantina.pictures (hash);
   ALTER TABLE cantina.keys ADD COLUMN device text;
   CREATE INDEX IF NOT EXISTS undos ON cantina.entries (table_id, seq, restores) WHERE restores IS NOT NULL;
   TRUNCATE cantina.snapshots;`,
];

// Times in milliseconds and checksums are far below 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** PostgreSQL's text cannot hold a NUL, which a path or an intent id may. */
export function storable(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(storable);
  return typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value;
}

/** Lost connections, changed passwords, restores, deadlocks, locks, shortages, shutdowns, bad disks and standbys. */
const passing = /^(08|28|3D|40|53|55|57|58|25006)/;

/** A pool of connections, on which every statement commits by itself. */
export class Database {
  private readonly pool: pg.Pool;

  constructor(
    private readonly url: string,
    connections: number,
    /** A connection that has died in silence holds up a table for this long. */
    private readonly patienceMs = 10_000,
  ) {
    this.pool = new pg.Pool({
      connectionString: url,
      max: connections,
      application_name: 'cantina',
      connectionTimeoutMillis: 5000,
      keepAlive: true,
    });
    // A broken connection leaves the pool, and the next query that fails says why.
    this.pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  }

  /** A connection of its own to the same database. */
  apart(patienceMs: number): Database {
    return new Database(this.url, 1, patienceMs);
  }

  async query<Row extends object = never>(text: string, ...values: unknown[]): Promise<Row[]> {
    // With no name, since a pooler may give the next statement another connection.
    const query = { text, values: values.map(storable), query_timeout: this.patienceMs };
    try {
      return (await this.pool.query<Row>(query)).rows;
    } catch (error) {
      if (error instanceof pg.DatabaseError && !passing.test(error.code ?? '')) throw error;
      throw new StoreFault(error);
    }
  }

  /** For a statement that may touch a whole log. */
  async atLength(text: string, ...values: unknown[]): Promise<void> {
    const own = this.apart(600_000);
    await own.query(text, ...values).finally(() => own.close());
  }

  /** Not for anything that a table waits on: a frozen process would keep its locks. */
  async transaction<T>(work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    const client = await this.pool.connect();
    try {
      await client.query('BEGIN');
      const result = await work(client);
      await client.query('COMMIT');
      client.release();
      return result;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}

async function migrate(client: pg.PoolClient): Promise<void> {
  const unsafe = await client.query<{ name: string }>(
    "SELECT name FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off'",
  );
  for (const { name } of unsafe.rows)
    refuse('bad-database', `PostgreSQL has ${name} off, so a crash could lose rolls; turn it on.`);
  const [{ encoding = '' } = {}] = (
    await client.query<{ encoding: string }>('SELECT getdatabaseencoding() AS encoding')
  ).rows;
  // SQL_ASCII keeps whatever bytes it is given.
  if (!['UTF8', 'SQL_ASCII'].includes(encoding)) {
    refuse(
      'bad-database',
      `The database’s encoding is ${encoding}, which cannot hold every name; make a UTF-8 one with “createdb --encoding UTF8 --template template0”.`,
    );
  }
  // Processes that start together take turns.
  await client.query("SELECT pg_advisory_xact_lock(hashtext('cantina'))");
  const made = await client.query("SELECT 1 FROM pg_namespace WHERE nspname = 'cantina'");
  if (made.rowCount === 0) await client.query('CREATE SCHEMA cantina');
  await client.query('CREATE TABLE IF NOT EXISTS cantina.format (version integer PRIMARY KEY)');
  const { rows } = await client.query<{ version: number }>(
    'SELECT max(version) AS version FROM cantina.format',
  );
  const version = rows[0]?.version ?? 0;
  if (version > migrations.length) {
    refuse(
      'newer-format',
      `The database is in format ${version} and this Cantina reads up to ${migrations.length}, so update Cantina.`,
    );
  }
  for (const step of migrations.slice(version)) await client.query(step);
  if (version < migrations.length)
    await client.query('INSERT INTO cantina.format VALUES ($1)', [migrations.length]);
}

export async function connect(url: string): Promise<Database> {
  if (!/^postgres(ql)?:\/\//i.test(url))
    refuse('bad-flag', '--database-url looks like postgres://user:password@host/database.');
  const database = new Database(url, 10);
  try {
    await database.transaction(migrate);
    return database;
  } catch (error) {
    await database.close();
    if (error instanceof Refusal) throw error;
    // The address is left out, as it may hold a password.
    return refuse('bad-database', `Cantina cannot use PostgreSQL (${causeOf(error)}); check --database-url.`);
  }
}
