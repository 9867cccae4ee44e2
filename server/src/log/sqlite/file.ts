import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { refuse, Refusal } from '@cantina/shared/engine/refusal.ts';
import { causeOf } from '../../report.ts';

const fileName = 'cantina.db';

/** Each step raises `user_version` by one. Released steps never change. */
const migrations = [
  `CREATE TABLE tables (
     id TEXT PRIMARY KEY, ruleset TEXT NOT NULL, name TEXT NOT NULL DEFAULT '', invite TEXT NOT NULL UNIQUE,
     created_at INTEGER NOT NULL, epoch INTEGER NOT NULL DEFAULT 0, draft INTEGER NOT NULL DEFAULT 1
   ) STRICT;
   CREATE TABLE entries (
     table_id TEXT NOT NULL, seq INTEGER NOT NULL, id TEXT NOT NULL, intent_id TEXT, actor TEXT,
     at INTEGER NOT NULL, restores INTEGER, events TEXT NOT NULL,
     PRIMARY KEY (table_id, seq), UNIQUE (table_id, id), UNIQUE (table_id, intent_id)
   ) STRICT;
   CREATE TABLE snapshots (
     table_id TEXT NOT NULL, seq INTEGER NOT NULL, shape INTEGER NOT NULL, state TEXT NOT NULL, crc INTEGER NOT NULL,
     PRIMARY KEY (table_id, seq)
   ) STRICT;
   CREATE TABLE keys (hash TEXT PRIMARY KEY, table_id TEXT NOT NULL, seat TEXT, knock TEXT, share TEXT) STRICT;
   CREATE INDEX keys_by_table ON keys (table_id);
   CREATE TABLE pictures (
     table_id TEXT NOT NULL, hash TEXT NOT NULL, mime TEXT NOT NULL, bytes BLOB NOT NULL,
     PRIMARY KEY (table_id, hash)
   ) STRICT;`,
];

export const databaseFormat = migrations.length;

function migrate(db: Database.Database, folder: string): void {
  const version = (): number => Number(db.pragma('user_version', { simple: true }));
  if (version() > databaseFormat) {
    refuse(
      'newer-format',
      `The data in ${folder} is in format ${version()} and this Cantina reads up to ${databaseFormat}, so update Cantina.`,
    );
  }
  if (version() === databaseFormat) return;
  db.transaction(() => {
    for (const step of migrations.slice(version())) db.exec(step);
    db.pragma(`user_version = ${databaseFormat}`);
  }).immediate();
}

/** It only saves time, so it is no part of the format, and a full disk does without it. */
function indexUndos(db: Database.Database): void {
  try {
    db.exec(
      'CREATE INDEX IF NOT EXISTS undos ON entries (table_id, seq, restores) WHERE restores IS NOT NULL',
    );
  } catch (error) {
    if (!(error instanceof Database.SqliteError)) throw error;
  }
}

export function hasDatabase(folder: string): boolean {
  return existsSync(join(folder, fileName));
}

export function openDatabase(folder: string): Database.Database {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const db = new Database(join(folder, fileName));
    // A commit writes a few scattered pages whole, so small ones are quicker. An existing file keeps its own size.
    db.pragma('page_size = 2048');
    migrate(db, folder);
    db.pragma('journal_mode = WAL');
    // In WAL mode the default is NORMAL, which can lose a commit when the power goes.
    db.pragma('synchronous = FULL');
    // On a Mac, a plain fsync stops at the drive's cache.
    db.pragma('fullfsync = ON');
    // Fewer checkpoints copy each busy page fewer times.
    db.pragma('wal_autocheckpoint = 5000');
    // "Delete for good" should not leave a table's chat in free pages.
    db.pragma('secure_delete = ON');
    indexUndos(db);
    return db;
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    return refuse(
      'bad-folder',
      `Cantina cannot keep its data in ${folder} (${error.message}); choose another folder with --data.`,
    );
  }
}

/** Refuses while a server has the folder open, and keeps one from opening it. */
export function openAlone(folder: string): Database.Database {
  if (!hasDatabase(folder)) refuse('not-found', `There is no Cantina data in ${folder}.`);
  const db = openDatabase(folder);
  try {
    db.pragma('busy_timeout = 0');
    db.pragma('locking_mode = EXCLUSIVE');
    db.exec('BEGIN EXCLUSIVE');
    return db;
  } catch {
    db.close();
    return refuse(
      'busy',
      `A Cantina is still using ${folder}; stop it first, or its next rolls would be left behind.`,
    );
  }
}

/** Makes `target` a data folder of its own, from one consistent moment, while games go on. */
export function backUp(folder: string, target: string): string {
  if (!hasDatabase(folder)) refuse('not-found', `There is no Cantina data in ${folder}.`);
  if (hasDatabase(target)) refuse('exists', `${target} already holds Cantina data, so choose a new folder.`);
  const db = openDatabase(folder);
  const file = join(target, fileName);
  const partial = `${file}.partial`;
  try {
    mkdirSync(target, { recursive: true, mode: 0o700 });
    rmSync(partial, { force: true });
    // SQLite's backup API starts again whenever another process writes. This reads one snapshot instead.
    db.prepare('VACUUM INTO ?').run(partial);
    renameSync(partial, file);
    return file;
  } catch (error) {
    return refuse('bad-folder', `Cantina cannot back up to ${target} (${causeOf(error)}).`);
  } finally {
    db.close();
  }
}
