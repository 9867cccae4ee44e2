import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { BackupStatus } from '@cantina/shared/protocol/host.ts';
import { copyBeside } from '../log/sqlite/copy.ts';
import {
  backupName,
  backupsIn,
  databaseIn,
  freeBytes,
  makeFolder,
  sizeOf,
  type Backup,
} from '../log/sqlite/folder.ts';
import type { LogStore } from '../log/store.ts';
import { causeOf, report } from '../report.ts';

const everyMs = 60 * 60 * 1000;

/** The newest two, and the last of each of three days and three months on which one was made. */
export function outdated(backups: readonly Backup[]): Backup[] {
  const routine = backups.filter(({ reason }) => !reason);
  const lastOfEach = (digits: number): Backup[] => {
    const period = ({ madeAt }: Backup): string => new Date(madeAt).toISOString().slice(0, digits);
    return routine
      .filter((each) => routine.find((other) => period(other) === period(each)) === each)
      .slice(0, 3);
  };
  const kept = [...routine.slice(0, 2), ...lastOfEach('2000-01-01'.length), ...lastOfEach('2000-01'.length)];
  return routine.filter((each) => !kept.includes(each));
}

/** Backs a data folder up at the start and every hour, if anything has been played since the last time. */
export class Backups {
  private problem: string | null = null;
  private making: Promise<void> | undefined;
  private readonly timer = setInterval(() => void this.ifChanged(), everyMs).unref();

  constructor(
    private readonly store: LogStore,
    private readonly data: string,
    private readonly folder = data,
  ) {}

  get status(): BackupStatus {
    return { folder: this.folder, madeAt: backupsIn(this.folder)[0]?.madeAt ?? null, problem: this.problem };
  }

  async ifChanged(): Promise<void> {
    // A table's times are in whole seconds.
    const since = (this.status.madeAt ?? 0) - 1000;
    const tables = await this.store.tables();
    if (
      tables.some(({ playedAt, createdAt }) => Math.max(Date.parse(playedAt), Date.parse(createdAt)) > since)
    )
      await this.make();
  }

  make(): Promise<void> {
    return (this.making ??= this.copy()
      .then(() => (this.problem = null))
      .catch((error: unknown) => {
        report('No backup could be made', error);
        this.problem = causeOf(error);
      })
      .then(() => (this.making = undefined)));
  }

  private async copy(): Promise<void> {
    await this.store.check();
    const source = databaseIn(this.data);
    makeFolder(this.folder);
    for (const name of readdirSync(this.folder))
      if (/^backup-.*\.db\.partial/.test(name)) rmSync(join(this.folder, name), { force: true });
    // A backup must not take the room that play needs.
    if (freeBytes(this.folder) < 3 * (sizeOf(source) + sizeOf(`${source}-wal`)))
      throw new Error('the disk is nearly full');
    await copyBeside(source, backupName(this.folder));
    for (const { file } of outdated(backupsIn(this.folder))) rmSync(file, { force: true });
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.making;
  }
}
