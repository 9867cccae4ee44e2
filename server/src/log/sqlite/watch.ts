import { closeSync, existsSync, fstatSync, openSync, readSync, renameSync, rmSync, statSync } from 'node:fs';
import type Database from 'better-sqlite3';
import { FolderFault, logger, report } from '../../report.ts';
import { copyDatabase } from './copy.ts';
import { backupName, sizeOf } from './folder.ts';

/** Byte 18 of a database is 2 once it has been used with a write-ahead log, and 1 in a fresh backup. */
function isFreshBackup(handle: number): boolean {
  const byte = Buffer.alloc(1);
  readSync(handle, byte, 0, 1, 18);
  return byte[0] !== 2;
}

/** SQLite would apply a crashed database's log to a backup that was copied over it, and so ruin that. */
export function setForeignJournalAside(file: string): void {
  const journal = `${file}-wal`;
  if (sizeOf(journal) === 0 || !existsSync(file)) return;
  const handle = openSync(file, 'r');
  const foreign = isFreshBackup(handle);
  closeSync(handle);
  if (!foreign) return;
  const aside = `${journal}.${Date.now()}.old`;
  renameSync(journal, aside);
  rmSync(`${file}-shm`, { force: true });
  logger.warn(`A backup was copied over cantina.db, so the old database’s log is set aside as ${aside}`);
}

const identity = (file: string): bigint | undefined =>
  statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;

/** SQLite goes on writing to files that have been deleted or replaced, and reports success. */
export class FileWatch {
  /** Held to the end, because closing any handle on a file drops this process's locks on it. */
  private readonly handle: number;
  private readonly files: (readonly [string, bigint | undefined])[];
  private fault: FolderFault | undefined;

  constructor(
    private readonly db: Database.Database,
    private readonly backups: string,
  ) {
    // The log's file is made by the first read.
    db.pragma('user_version');
    this.handle = openSync(db.name, 'r');
    this.files = [db.name, `${db.name}-wal`].map((file) => [file, identity(file)]);
  }

  /** Without what is still only in the log. */
  get fileSize(): number {
    return fstatSync(this.handle).size;
  }

  /** Once it has found a fault, only a restart clears that. */
  get problem(): FolderFault | undefined {
    if (this.fault) return this.fault;
    if (isFreshBackup(this.handle)) {
      this.fault = new FolderFault(
        'its database was overwritten while it was running, so the host must start Cantina again',
      );
    } else if (this.files.some(([file, was]) => identity(file) !== was)) {
      this.fault = new FolderFault(
        'its data folder was deleted or moved while it was running, so the host must stop Cantina and restore it',
      );
      this.rescue();
    }
    return this.fault;
  }

  check(): void {
    if (this.problem) throw this.problem;
  }

  /** The open files can still be read. */
  private rescue(): void {
    try {
      const file = backupName(this.backups, 'rescued');
      copyDatabase(this.db, file);
      logger.error(
        `The data folder has gone. All that was played is rescued: stop Cantina, and run: cantina restore "${file}"`,
      );
    } catch (error) {
      report('The data folder has gone, and its tables could not be rescued', error);
    }
  }

  close(): void {
    // Closing would write the old log into whatever is there now, or delete that one's.
    if (!this.problem) this.db.close();
    closeSync(this.handle);
  }
}
