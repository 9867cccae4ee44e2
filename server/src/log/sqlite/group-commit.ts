import type Database from 'better-sqlite3';

interface Waiting {
  readonly write: () => void;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** Writes that arrive in the same turn of the event loop share one flush to disk. */
export class GroupCommit {
  private waiting: Waiting[] = [];
  private readonly transaction: Database.Transaction<(work: () => void) => void>;

  /** `check` may throw, to fail a batch before any of it is written. */
  constructor(
    private readonly db: Database.Database,
    private readonly check: () => void,
  ) {
    this.transaction = db.transaction((work: () => void) => work());
  }

  run<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      let result: T;
      const waiting = { write: () => void (result = work()), resolve: () => resolve(result), reject };
      if (this.waiting.push(waiting) === 1) setImmediate(() => this.flush());
    });
  }

  flush(): void {
    const batch = this.waiting;
    this.waiting = [];
    if (batch.length === 0) return;
    try {
      this.check();
      this.commit(batch);
      batch.forEach((each) => each.resolve());
    } catch (error) {
      batch.forEach((each) => each.reject(error));
    }
  }

  private commit(batch: readonly Waiting[]): void {
    let written = 0;
    try {
      this.transaction.immediate(() => batch.forEach((each) => (each.write(), written++)));
    } catch (error) {
      // Savepoints copy pages, so they are used only once a write has failed.
      if (batch.length === 1 || written === batch.length) throw error;
      this.transaction.immediate(() => batch.forEach((each) => this.isolate(each)));
    }
  }

  /** A savepoint, so that one table's failure does not fail the others. */
  private isolate({ write, reject }: Waiting): void {
    try {
      this.transaction(write);
    } catch (error) {
      // A full disk can roll the whole transaction back, and then nobody's write stands.
      if (!this.db.inTransaction) throw error;
      reject(error);
    }
  }
}
