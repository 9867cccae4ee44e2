import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { refuse, Refusal } from '@cantina/shared/engine/refusal.ts';
import { causeOf } from '../../report.ts';
import { copyDatabase } from './copy.ts';
import { backupName, databaseIn, freeBytes, hasDatabase, makeFolder, sizeOf } from './folder.ts';
import { databaseFormat, migrations } from './schema.ts';
import { releaseSpare } from './spare.ts';
import { setForeignJournalAside } from './watch.ts';

/** SQLite's index of its log takes 32 kB, even to read. */
const roomToOpen = 64 * 1024;

const codeOf = (error: unknown): string => (error instanceof Database.SqliteError ? error.code : '');

export function formatOf(db: Database.Database): number {
  const format = Number(db.pragma('user_version', { simple: true }));
  if (format <= databaseFormat) return format;
  return refuse(
    'newer-format',
    `The data in ${db.name} is in format ${format} and this Cantina reads up to ${databaseFormat}, so update Cantina.`,
  );
}

function refuseDamaged(folder: string, cause: string): never {
  return refuse(
    'damaged',
    `The database in ${folder} is damaged (${cause}), perhaps because a file was copied over it. Nothing has been changed; “cantina restore” lists the backups.`,
  );
}

/** Names the cause, which SQLite's own message often does not. */
export function explainOpening(error: unknown, folder: string): never {
  if (error instanceof Refusal) throw error;
  if (/bindings file|NODE_MODULE_VERSION|\.node\b/.test(causeOf(error))) {
    refuse(
      'no-sqlite',
      'Cantina’s SQLite is not built for this Node.js. Install Cantina again with the Node.js that runs it; with npm 12, add --allow-scripts=better-sqlite3.',
    );
  }
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))) refuseDamaged(folder, causeOf(error));
  if (codeOf(error) === 'SQLITE_BUSY') refuse('busy', `A Cantina is still using ${folder}; stop it first.`);
  if (codeOf(error) === 'SQLITE_FULL' || (existsSync(folder) && freeBytes(folder) < roomToOpen)) {
    refuse(
      'disk-full',
      `The disk that holds ${folder} is full. Delete other files, or copy the tables to another disk with “cantina backup DIR” and serve that with --data.`,
    );
  }
  return refuse(
    'bad-folder',
    `Cantina cannot keep its data in ${folder} (${causeOf(error)}); choose another folder with --data.`,
  );
}

/** The database as it is, in whatever format. `alone` keeps every other process out. */
export function connect(folder: string, alone = false): Database.Database {
  setForeignJournalAside(databaseIn(folder));
  if (freeBytes(folder) < roomToOpen) releaseSpare(folder);
  const db = new Database(databaseIn(folder));
  // Alone, it keeps that index in memory.
  if (alone || (freeBytes(folder) < roomToOpen && !sizeOf(`${db.name}-shm`)))
    db.pragma('locking_mode = EXCLUSIVE');
  return db;
}

export function isSound(db: Database.Database): boolean {
  return db.pragma('integrity_check(1)', { simple: true }) === 'ok';
}

/** After a crash, a log that belongs to another copy of the database shows up as damage. Only reading leaves both as they are. */
export function checkAfterCrash(folder: string): void {
  const file = databaseIn(folder);
  try {
    setForeignJournalAside(file);
    if (!hasDatabase(folder) || sizeOf(`${file}-wal`) === 0 || freeBytes(folder) < roomToOpen) return;
    const db = new Database(file, { readonly: true });
    if (!isSound(db)) refuseDamaged(folder, 'it fails SQLite’s check');
    db.close();
  } catch (error) {
    explainOpening(error, folder);
  }
}

function migrate(folder: string, backups: string): void {
  // An older Cantina that is still running could not write to the new tables.
  const db = connect(folder, true);
  try {
    // A commit writes a few scattered pages whole, so small ones are quicker. An existing file keeps its own size.
    db.pragma('page_size = 2048');
    db.pragma('auto_vacuum = INCREMENTAL');
    db.pragma('secure_delete = ON');
    db.exec('BEGIN EXCLUSIVE; COMMIT');
    const format = formatOf(db);
    if (format === databaseFormat) return;
    if (format > 0) copyDatabase(db, backupName(backups, `format-${format}`));
    db.transaction(() => {
      for (const step of migrations.slice(format)) db.exec(step);
      db.pragma(`user_version = ${databaseFormat}`);
    })();
    // Only this turns auto_vacuum on in a file that was made without it.
    if (format > 0) db.exec('VACUUM');
  } finally {
    db.close();
  }
}

export function openDatabase(folder: string, backups = folder): Database.Database {
  try {
    makeFolder(folder);
    let db = connect(folder);
    if (formatOf(db) < databaseFormat) {
      db.close();
      migrate(folder, backups);
      db = connect(folder);
    }
    db.pragma('journal_mode = WAL');
    // In WAL mode the default is NORMAL, which can lose a commit when the power goes.
    db.pragma('synchronous = FULL');
    // On a Mac, a plain fsync stops at the drive's cache.
    db.pragma('fullfsync = ON');
    // Fewer checkpoints copy each busy page fewer times.
    db.pragma('wal_autocheckpoint = 5000');
    // "Delete for good" should not leave a table's chat in free pages. Where those are cut off the file, they need no wiping.
    db.pragma(`secure_delete = ${db.pragma('auto_vacuum', { simple: true }) ? 'FAST' : 'ON'}`);
    return db;
  } catch (error) {
    return explainOpening(error, folder);
  }
}

export function requireDatabase(folder: string): void {
  if (!hasDatabase(folder)) refuse('not-found', `There is no Cantina data in ${folder}.`);
}

/** Refuses while a server has the folder open, and keeps one from opening it. */
export function openAlone(folder: string): Database.Database {
  requireDatabase(folder);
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
