import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { limits } from '@cantina/shared/engine/limits.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { FolderFault } from '../../report.ts';
import { freeBytes } from './folder.ts';
import { keepSpare, releaseSpare, spareBytes } from './spare.ts';
import type { FileWatch } from './watch.ts';

const megabyte = 1024 * 1024;
/** Under this much, the log is kept short, so that the spare is enough to get out. */
const littleRoom = 32 * megabyte;
const idleMs = 1000;
const diskFull =
  'its disk is full or read-only; the host can make room by deleting other files, or an old table';

/** The room that a database takes: its limit, a full disk, and giving room back. */
export class Space {
  private readonly folder: string;
  private readonly pageSize: number;
  private readonly idle = setTimeout(() => this.tidy(), idleMs).unref();
  private hasSpare = false;
  private free = { bytes: 0, at: -Infinity };
  /** The log still holds something that was deleted. */
  private holdsTraces = false;

  constructor(
    private readonly db: Database.Database,
    private readonly watch: FileWatch,
    private readonly limit: number = limits.diskMegabytes,
  ) {
    this.folder = dirname(db.name);
    this.pageSize = this.number('page_size');
    db.pragma(`max_page_count = ${Math.min(2 ** 31, Math.floor((limit * megabyte) / this.pageSize))}`);
  }

  private number(pragma: string): number {
    return Number(this.db.pragma(pragma, { simple: true }));
  }

  private get used(): number {
    return (this.number('page_count') - this.number('freelist_count')) * this.pageSize;
  }

  private get isTight(): boolean {
    const now = performance.now();
    if (now - this.free.at > idleMs)
      this.free = { bytes: this.watch.problem ? 0 : freeBytes(this.folder), at: now };
    return this.free.bytes < littleRoom;
  }

  private get atLimit(): string {
    return `Cantina’s tables fill the ${this.limit.toLocaleString('en')} MB that they may use. The host can delete a table, or raise --disk-limit`;
  }

  /** Throws unless there is room to grow. The last tenth of the limit is kept for games that are being played. */
  require(bulk?: number): void {
    if (!this.hasSpare || bulk !== undefined) this.watch.check();
    if (!(this.hasSpare ||= keepSpare(this.folder))) throw new FolderFault(diskFull);
    if (bulk === undefined) return;
    if (this.used + bulk > 0.9 * this.limit * megabyte) refuse('disk-limit', `${this.atLimit}.`);
    // It goes into the log, and then into the database.
    if (freeBytes(this.folder) < 2.2 * bulk) throw new FolderFault(diskFull);
  }

  /** Names the cause of a failed write, and frees what it can for the next try. */
  explain(error: unknown): unknown {
    if (!(error instanceof Database.SqliteError) || !/^SQLITE_(FULL|IOERR)/.test(error.code)) return error;
    if (freeBytes(this.folder) > spareBytes)
      return error.code === 'SQLITE_FULL' ? new FolderFault(this.atLimit) : error;
    this.makeRoom();
    return new FolderFault(diskFull);
  }

  written(): void {
    this.idle.refresh();
    if (!this.isTight || this.watch.problem) return;
    if (this.number('page_count') * this.pageSize - this.watch.fileSize > spareBytes / 4)
      this.checkpoint('TRUNCATE');
  }

  /** Between rolls, so that none has to wait for it. */
  private tidy(): void {
    if (!this.db.open || this.watch.problem) return;
    if (this.holdsTraces) this.emptyJournal();
    else this.checkpoint('PASSIVE');
  }

  /** Whether it got through. It waits for nobody, and whatever it leaves is still safe in the log. */
  private checkpoint(mode: 'PASSIVE' | 'TRUNCATE'): boolean {
    const patience = this.number('busy_timeout');
    this.db.pragma('busy_timeout = 0');
    try {
      return this.number(`wal_checkpoint(${mode})`) === 0;
    } catch {
      return false;
    } finally {
      this.db.pragma(`busy_timeout = ${patience}`);
    }
  }

  private makeRoom(): void {
    releaseSpare(this.folder);
    this.hasSpare = false;
    this.checkpoint('TRUNCATE');
  }

  /** For a small write that must work on a full disk. */
  async regardless<T>(write: (tight: boolean) => Promise<T>): Promise<T> {
    this.watch.check();
    const free = freeBytes(this.folder);
    if (free < 2 * spareBytes) this.makeRoom();
    else if (free < littleRoom) this.checkpoint('TRUNCATE');
    this.idle.refresh();
    return write(free < littleRoom).catch((error: unknown) => Promise.reject(this.explain(error)));
  }

  /** Calls `step` until it has no more to do, with the number of rows or pages that there is room to change. */
  async inSteps(step: (size: number) => Promise<boolean>): Promise<void> {
    // The file shrinks at a checkpoint, and cutting much off at once would be slow.
    while (await this.regardless((tight) => step(tight ? 12 : 400))) this.checkpoint('PASSIVE');
  }

  /** Moves some pages into the gaps that deleting left, and says whether there are more. */
  shrink(pages: number): boolean {
    const before = this.number('freelist_count');
    this.db.pragma(`incremental_vacuum(${pages})`);
    return this.number('freelist_count') < before;
  }

  /** A backup that is being made can put this off for a while. */
  emptyJournal(): void {
    this.holdsTraces = !this.checkpoint('TRUNCATE');
    if (this.holdsTraces) this.idle.refresh();
  }

  close(): void {
    clearTimeout(this.idle);
  }
}
