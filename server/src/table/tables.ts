import { setImmediate } from 'node:timers/promises';
import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { viewerOf } from '@cantina/shared/table/state.ts';
import { historyOf } from '../log/history.ts';
import type { LogStore } from '../log/store.ts';
import { Rate } from '../rate.ts';
import { isStoreFault, report } from '../report.ts';
import { readEnvelope } from './envelope.ts';
import { hashKey } from './keys.ts';
import { LiveTable, type Sender } from './live-table.ts';

const idleMs = 30_000;

interface Loan {
  readonly table: Promise<LiveTable>;
  users: number;
  timer?: NodeJS.Timeout;
}

/** Keeps one `LiveTable` for each table in use, and lets go of it once nobody is. */
export class Tables {
  private readonly loans = new Map<Id, Loan>();
  private readonly rate: Rate;
  private draining = false;

  constructor(
    readonly store: LogStore,
    intentsPerSecond: number,
  ) {
    const message = `That is too fast: a seat can send ${intentsPerSecond} actions a second.`;
    this.rate = new Rate(intentsPerSecond, 10 * intentsPerSecond, message);
  }

  private async load(id: Id): Promise<LiveTable> {
    const history = await historyOf(this.store, id);
    const head = await this.store.head(id);
    const state = await history.stateAt(head).catch((error: unknown) => {
      if (isStoreFault(error)) throw error;
      report(`Table ${id} is damaged`, error);
      return refuse(
        'damaged-table',
        'This table’s saved log is damaged. The host can restore it from a backup or an export.',
      );
    });
    return new LiveTable(this.store, history, head, state);
  }

  /** Racing callers share one load. Each must call `release` once. */
  async borrow(id: Id): Promise<{ table: LiveTable; release: () => void }> {
    const loan = this.loans.get(id) ?? { table: this.load(id), users: 0 };
    this.loans.set(id, loan);
    clearTimeout(loan.timer);
    loan.users++;
    const forget = (): void => {
      if (this.loans.get(id) === loan) this.loans.delete(id);
    };
    const release = (): void => {
      if (--loan.users === 0) loan.timer = setTimeout(forget, idleMs).unref();
    };
    try {
      return { table: await loan.table, release };
    } catch (error) {
      forget();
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
      refuse('bad-key', 'That key does not open this table. Ask the MC for an invitation.');
    if (row.share) return { seat: null, role: 'watcher', revealed: row.share.revealed };
    const seat = row.seat === null ? undefined : table.state.table.seats[row.seat];
    if (row.knock || !seat) refuse('waiting', 'The MC has not let you in yet.');
    return seat.removed ? refuse('removed', 'The MC has removed you from this table.') : viewerOf(seat);
  }

  /** The one way in for an intent, from a socket or a route. */
  async submit(table: LiveTable, sender: Sender, message: unknown): Promise<void> {
    if (this.draining)
      refuse('not-saved', 'The server is stopping. That will be sent again when it is back.');
    this.rate.take(`${table.id} ${sender.seat}`);
    const { id, intent } = readEnvelope(message);
    await table.submit(sender, id, intent);
  }

  /** Takes no more intents, and resolves once those in hand are on disk and answered. */
  async drain(): Promise<void> {
    this.draining = true;
    await Promise.allSettled(
      [...this.loans.values()].map(async ({ table }) => (await table).inTurn(() => undefined)),
    );
    await setImmediate();
  }

  async delete(table: LiveTable): Promise<void> {
    await table.close();
    try {
      await this.store.deleteTable(table.id);
    } finally {
      this.loans.delete(table.id);
    }
  }
}
