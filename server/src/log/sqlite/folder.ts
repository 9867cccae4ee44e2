import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  statfsSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';

export function databaseIn(folder: string): string {
  return join(folder, 'cantina.db');
}

export function hasDatabase(folder: string): boolean {
  return existsSync(databaseIn(folder));
}

/** Only the host's own account can open it, as it will hold children's names and chat. */
export function makeFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

export function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** Gives a finished file its name, so that a power cut leaves it whole or not there. */
export function putInPlace(partial: string, file: string): void {
  const handle = openSync(partial, 'r+');
  fsyncSync(handle);
  closeSync(handle);
  renameSync(partial, file);
}

export interface Backup {
  readonly file: string;
  readonly madeAt: number;
  /** Why it was made, if not by the clock. Those that have a reason are never rotated away. */
  readonly reason: string | undefined;
}

export function backupName(folder: string, reason?: string): string {
  const time = new Date().toISOString().replace(/[:.]/g, '-');
  return join(folder, `backup-${time}${reason ? `-${reason}` : ''}.db`);
}

/** The newest first. */
export function backupsIn(folder: string): Backup[] {
  return (statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [])
    .flatMap((name) => {
      const [, hour, minute, second, part, reason] =
        /^backup-(.{13})-(\d\d)-(\d\d)-(\d{3})Z(?:-(.+))?\.db$/.exec(name) ?? [];
      const madeAt = Date.parse(`${hour}:${minute}:${second}.${part}Z`);
      return madeAt ? { file: join(folder, name), madeAt, reason } : [];
    })
    .sort((a, b) => b.madeAt - a.madeAt);
}
