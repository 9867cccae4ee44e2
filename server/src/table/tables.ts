import { setImmediate } from 'node:timers/promises';
import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse, Refusal } from '@cantina/shared/engine/refusal.ts';
import { readerOf } from '@cantina/shared/table/anonymous/outgoing.ts';
import { viewerOf } from '@cantina/shared/table/state.ts';
import { historyOf } from '../log/history.ts';
import { NotOwner, type LogStore } from '../log/store.ts';
import { Rate } from '../rate.ts';
import { isStoreFault, report, unsaved } from '../report.ts';
import { readEnvelope } from './envelope.ts';
import { hashKey } from './keys.ts';
import { LiveTable, realChance, type Sender } from './live-table.ts';
import { Storytelling, type Pace } from './storytelling.ts';

const idleMs = 30_000;

/** Where several processes share a store, this says whose each table is. */
export interface Ownership {
  /** Gives the way to let go. */
  take(table: Id): Promise<() => void>;
}

interface Loan {
  readonly table: Promise<LiveTable>;
  /** Ends this process's ownership. */
  letGo?: (() => void) | undefined;
  storytelling?: Storytelling;
  users: number;
  timer?: NodeJS.Timeout;
}

/** Keeps one `LiveTable` for each table in use, and lets go of it once nobody is. */
export class Tables {
  private readonly loans = new Map<Id, Loan>();
  private readonly rate: Rate;
  private closing = false;
  /** Hears how each intent ended: `ok`, or a refusal's code. */
  onAnswer: ((outcome: string, ms: number) => void) | undefined;

  constructor(
    readonly store: LogStore,
    intentsPerSecond: number,
    private readonly ownership?: Ownership,
    private readonly dice = realChance.random,
    private readonly pace?: Partial<Pace>,
  ) {
    const message = `That is too fast: a seat can send ${intentsPerSecond} actions a second.`;
    this.rate = new Rate(intentsPerSecond, 10 * intentsPerSecond, message);
  }

  get size(): number {
    return this.loans.size;
  }

  get draining(): boolean {
    return this.closing;
  }

  private async load(id: Id): Promise<LiveTable> {
    const history = await historyOf(this.store, id);
    const head = await this.store.head(id);
    const state = await history.stateAt(head).catch((error: unknown) => {
      if (isStoreFault(error) || (error instanceof Refusal && error.code === 'newer-format')) throw error;
      report(`Table ${id} is damaged`, error);
      return refuse(
        'damaged-table',
        'This table’s saved log is damaged. The host can restore it from a backup or an export.',
      );
    });
    return new LiveTable(this.store, history, head, state, { ...realChance, random: this.dice });
  }

  private lend(id: Id): Loan {
    const open = async (): Promise<LiveTable> => {
      const letGo = await this.ownership?.take(id);
      loan.letGo = letGo;
      const table = await this.load(id);
      table.listeners.add({ committed: () => undefined, closed: () => this.forget(id, loan) });
      loan.storytelling = new Storytelling(table, this.pace);
      table.listeners.add(loan.storytelling);
      return table;
    };
    const loan: Loan = { table: open(), users: 0 };
    this.loans.set(id, loan);
    return loan;
  }

  private forget(id: Id, loan: Loan): void {
    if (this.loans.get(id) !== loan) return;
    this.loans.delete(id);
    loan.storytelling?.closed();
    loan.letGo?.();
  }

  /** Racing callers share one load. Each must call `release` once. */
  async borrow(id: Id): Promise<{ table: LiveTable; release: () => void }> {
    const loan = this.loans.get(id) ?? this.lend(id);
    clearTimeout(loan.timer);
    loan.users++;
    const release = (): void => {
      if (--loan.users === 0) loan.timer = setTimeout(() => this.forget(id, loan), idleMs).unref();
    };
    try {
      return { table: await loan.table, release };
    } catch (error) {
      this.forget(id, loan);
      throw error;
    }
  }

  async use<T>(id: Id, work: (table: LiveTable) => T | Promise<T>): Promise<T> {
    const { table, release } = await this.borrow(id);
    try {
      return await work(table);
    } finally {
      release();
    }
  }

  async viewerFor(table: LiveTable, key: string): Promise<Viewer> {
    const row = await this.store.key(hashKey(key));
    if (row?.table !== table.id)
      refuse(
        'bad-key',
        'That key does not open this table. It may have been signed out. Ask the MC for an invitation.',
      );
    if (row.share) return readerOf(row.share);
    const seat = row.seat === null ? undefined : table.state.table.seats[row.seat];
    if (row.knock || !seat) refuse('waiting', 'The MC has not let you in yet.');
    table.presence.heardFrom(seat.id);
    return seat.removed ? refuse('removed', 'The MC has removed you from this table.') : viewerOf(seat);
  }

  /** The one way in for an intent, from a socket or a route. */
  async submit(table: LiveTable, sender: Sender, message: unknown): Promise<void> {
    const start = performance.now();
    let outcome = 'ok';
    try {
      if (this.closing)
        refuse('not-saved', 'The server is stopping. That will be sent again when it is back.');
      this.rate.take(`${table.id} ${sender.seat}`);
      const { id, intent, replyTo } = readEnvelope(message);
      await table.submit(sender, id, intent, replyTo);
    } catch (error) {
      outcome = error instanceof Refusal ? error.code : isStoreFault(error) ? 'not-saved' : 'internal';
      throw error;
    } finally {
      this.onAnswer?.(outcome, performance.now() - start);
    }
  }

  /** Takes no more intents, and resolves once those in hand are on disk and answered. */
  async drain(): Promise<void> {
    this.closing = true;
    for (const { storytelling } of this.loans.values()) storytelling?.closed();
    await Promise.allSettled(
      [...this.loans.values()].map(async ({ table }) => (await table).inTurn(() => undefined)),
    );
    await setImmediate();
  }

  /** Lets go of every table. Their people reconnect, and find the new owners. */
  abandon(): void {
    for (const { table } of this.loans.values())
      table.then(
        (live) => live.close(unsaved(new NotOwner())),
        () => undefined,
      );
    this.loans.clear();
  }

  delete(table: LiveTable): Promise<void> {
    return table.inTurn(async () => {
      await this.store.deleteTable(table.id);
      table.close({ code: 'no-table', message: 'That table is not here any more.' });
    });
  }
}
