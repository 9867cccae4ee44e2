import {
  TakenOver,
  type Commit,
  type LogStore,
  type Snapshot,
  type Stored,
} from '@cantina/server/log/store.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import type { Clock } from './clock.testkit.ts';

/** One table's store, with SQLite's constraints, on a disk that is slow, fails, and lies about failing. */
export class Disk {
  /** The truth that everything is checked against. */
  readonly log: Timeline;
  /** Called when a commit has landed and before anyone knows. */
  landed = () => {};
  private readonly rows: Stored[] = [];
  private readonly intents = new Set<string>();
  private snapshots: Snapshot[] = [];
  private epoch = 0;

  constructor(
    private readonly clock: Clock,
    rules: Ruleset,
  ) {
    this.log = new Timeline(rules);
  }

  write({ epoch, entries, snapshots }: Commit): void {
    if (epoch !== this.epoch) throw new TakenOver();
    for (const { intentId, ...row } of entries) {
      if (row.seq !== this.rows.length + 1 || (intentId && this.intents.has(intentId)))
        throw new Error('UNIQUE constraint failed');
      if (intentId) this.intents.add(intentId);
      this.rows.push(JSON.parse(JSON.stringify(row)));
      this.log.append(this.rows.at(-1)!.entry);
    }
    this.snapshots.push(...JSON.parse(JSON.stringify(snapshots)));
  }

  loseSnapshots(): void {
    this.snapshots = [];
  }

  /** The store as one run of the server has it. Once that has crashed, its commits may land but nothing answers. */
  open(alive: () => boolean): LogStore {
    const { clock } = this;
    const answer = async <T>(value: () => T): Promise<T> =>
      alive() ? value() : new Promise<T>(() => undefined);
    const written = new Set<number>();
    const store: Partial<LogStore> = {
      claim: () => answer(() => ++this.epoch),
      head: () =>
        answer(() => {
          if (clock.strikes(10)) throw new Error('disk I/O error');
          return this.rows.length;
        }),
      read: (_, from, to) =>
        answer(() => (from > to ? this.rows.slice(to - 1, from).reverse() : this.rows.slice(from - 1, to))),
      undos: (_, from) =>
        answer(() =>
          this.rows
            .slice(from - 1)
            .flatMap(({ seq, restores }) => (restores === null ? [] : { seq, restores })),
        ),
      seqOf: (_, entry) => answer(() => this.log.countThrough(entry)),
      hasIntent: (_, id) => answer(() => this.intents.has(id)),
      latestSnapshot: (_, seq) =>
        answer(() =>
          this.snapshots.reduce<Snapshot | undefined>(
            (best, each) => (each.seq <= seq && each.seq > (best?.seq ?? 0) ? each : best),
            undefined,
          ),
        ),
      saveSnapshots: (_, snapshots) => answer(() => void this.snapshots.push(...snapshots)),
      append: async (commit) => {
        await new Promise((resolve) => clock.after(clock.delay(), () => resolve(undefined)));
        const { seq } = commit.entries[0]!;
        // The store would refuse it, but a server should never need that to save it from itself.
        if (written.has(seq)) clock.fail(new Error('a server wrote over its own entry'));
        let failure: unknown = clock.strikes(40) && new Error('database or disk is full');
        try {
          if (!failure) this.write(commit);
          if (!failure) written.add(seq);
          if (!failure) this.landed();
          if (clock.strikes(40)) failure ||= new Error('disk I/O error');
        } catch (error) {
          failure = error;
        }
        await answer(() => undefined);
        if (failure) throw failure;
      },
    };
    return store as LogStore;
  }
}
