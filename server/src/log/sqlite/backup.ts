import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import Database from 'better-sqlite3';
import { refuse, Refusal } from '@cantina/shared/engine/refusal.ts';
import { causeOf } from '../../report.ts';
import { copyDatabase } from './copy.ts';
import { connect, explainOpening, formatOf, isSound, requireDatabase } from './file.ts';
import { backupName, databaseIn, hasDatabase, makeFolder, putInPlace } from './folder.ts';

/** Makes `target` a data folder of its own, from one consistent moment, while games go on. */
export function backUp(folder: string, target: string): string {
  requireDatabase(folder);
  if (hasDatabase(target)) refuse('exists', `${target} already holds Cantina data, so choose a new folder.`);
  let db: Database.Database;
  try {
    db = connect(folder);
    formatOf(db);
  } catch (error) {
    return explainOpening(error, folder);
  }
  try {
    copyDatabase(db, databaseIn(target));
    return databaseIn(target);
  } catch (error) {
    return refuse('bad-folder', `Cantina cannot back up to ${target} (${causeOf(error)}).`);
  } finally {
    db.close();
  }
}

function openBackup(file: string): Database.Database {
  try {
    const db = new Database(file, { readonly: true });
    if (formatOf(db) === 0 || !isSound(db)) throw new Error('it fails SQLite’s check');
    db.prepare('SELECT ruleset, invite FROM tables');
    return db;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(
      'damaged',
      `${file} is not a whole Cantina backup (${causeOf(error)}), so nothing was changed.`,
    );
  }
}

/** Keeps what the folder holds now, and gives where. A damaged database is kept as it lies. */
function setAside(folder: string, backups: string): string {
  const file = databaseIn(folder);
  let db: Database.Database | undefined;
  try {
    db = connect(folder, true);
    db.pragma('busy_timeout = 0');
    db.exec('BEGIN EXCLUSIVE; COMMIT');
    if (isSound(db)) {
      const kept = backupName(backups, 'replaced');
      copyDatabase(db, kept);
      return kept;
    }
  } catch (error) {
    if (!(error instanceof Database.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code)))
      explainOpening(error, folder);
  } finally {
    db?.close();
  }
  const kept = `${file}.${Date.now()}.damaged`;
  for (const part of ['', '-wal']) if (existsSync(file + part)) renameSync(file + part, kept + part);
  return kept;
}

/** `source` is a backup's file or folder. Gives how many tables it has, and where the data that it replaced is kept. */
export function restore(source: string, folder: string, backups: string): { tables: number; kept?: string } {
  const from = statSync(source, { throwIfNoEntry: false })?.isDirectory() ? databaseIn(source) : source;
  const file = databaseIn(folder);
  if (!existsSync(from))
    refuse('not-found', `There is no backup at ${source}; “cantina restore” lists them.`);
  if (resolve(from) === resolve(file))
    refuse('bad-flag', 'That is the data folder itself, and not a backup.');
  const backup = openBackup(from);
  const ready = `${file}.restored`;
  try {
    makeFolder(folder);
    copyDatabase(backup, ready);
    const kept = hasDatabase(folder) ? setAside(folder, backups) : undefined;
    for (const part of ['-wal', '-shm']) rmSync(file + part, { force: true });
    putInPlace(ready, file);
    const tables = Number(backup.prepare('SELECT count(*) FROM tables WHERE draft = 0').pluck().get());
    return { tables, ...(kept && { kept }) };
  } catch (error) {
    return explainOpening(error, folder);
  } finally {
    backup.close();
    rmSync(ready, { force: true });
  }
}
