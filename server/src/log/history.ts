import { setImmediate as breathe } from 'node:timers/promises';
import { seesAny, type Viewer } from '@cantina/shared/engine/audience.ts';
import { restorationIn, type Entry } from '@cantina/shared/engine/entry.ts';
import type { FeedItem } from '@cantina/shared/engine/line.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { redactEntry, visibleTarget } from '@cantina/shared/engine/redact.ts';
import { refuse, Refusal } from '@cantina/shared/engine/refusal.ts';
import { stamped } from '@cantina/shared/engine/upcast.ts';
import { feedPageSize, type FeedPage } from '@cantina/shared/protocol/messages.ts';
import { readEntry } from '@cantina/shared/protocol/read-entry.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import type { Undo } from '@cantina/shared/storybook/standing.ts';
import { Anonymiser } from '@cantina/shared/table/anonymous/anonymiser.ts';
import { initialState, step, type Step } from '@cantina/shared/table/fold.ts';
import { feedItem } from '@cantina/shared/table/narrate.ts';
import { isSketching } from '@cantina/shared/table/pictures/sheet.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import type { State } from '@cantina/shared/table/state.ts';
import type { LogStore, Snapshot, Stored } from './store.ts';

const snapshotEvery = 64;
const pageSize = 256;

/** A snapshot follows every undo, so a fold from the nearest snapshot never has to look back. */
export function deservesSnapshot({ seq, restores }: Stored): boolean {
  return restores !== null || seq % snapshotEvery === 0;
}

/** One table's stored log, read a page at a time so that neither time nor memory grows with it. */
export class History {
  /** Snapshots that had to be rebuilt, until the store has them. */
  private rebuilt: Snapshot[] = [];

  constructor(
    private readonly store: LogStore,
    readonly table: Id,
    readonly rules: Ruleset,
  ) {}

  /** An entry as today's rules read it. New ones pass here too, so that none is written that could not be read. */
  private readable(entry: Entry): Entry {
    try {
      return readEntry(this.rules, entry, 'database');
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'malformed') throw error;
      // It is no fault of whoever is asking.
      throw new Error(`Entry ${entry.id} is damaged. ${error.message}`, { cause: error });
    }
  }

  private async read(from: number, to: number): Promise<Stored[]> {
    const page = await this.store.read(this.table, from, to);
    return page.map((stored) => ({ ...stored, entry: this.readable(stored.entry) }));
  }

  async *forwards(from: number, to: number): AsyncGenerator<Stored> {
    for (let start = from; start <= to; start += pageSize) {
      // A long read must not hold up other tables.
      if (start > from) await breathe();
      yield* await this.read(start, Math.min(to, start + pageSize - 1));
    }
  }

  private async *backwards(from: number, reach: number): AsyncGenerator<Stored> {
    for (let end = from; end > 0; end -= reach) {
      yield* (await this.read(end - reach + 1, end)).reverse();
    }
  }

  /** Gives a new entry its version, and fills in where its undo points, if it has one. */
  async place(seq: number, made: Entry): Promise<Stored> {
    const entry = this.readable(stamped(this.rules, made));
    const target = restorationIn(entry)?.to;
    const restores = target === undefined ? undefined : await this.store.seqOf(this.table, target);
    return { seq, entry, restores: restores ?? null };
  }

  async step(state: State, { entry, restores }: Stored): Promise<Step> {
    return step(this.rules, state, entry, restores === null ? undefined : await this.stateAt(restores));
  }

  async stateAt(seq: number): Promise<State> {
    const stored = await this.store.latestSnapshot(this.table, seq);
    const candidates = [...this.rebuilt.filter((each) => each.seq <= seq), ...(stored ? [stored] : [])];
    const start = candidates.reduce((best, each) => (each.seq > best.seq ? each : best), {
      seq: 0,
      state: initialState(this.rules),
    });
    let { state } = start;
    for await (const each of this.forwards(start.seq + 1, seq)) {
      state = (await this.step(state, each)).after;
      if (deservesSnapshot(each) && this.rebuilt.push({ seq: each.seq, state }) % 100 === 0)
        await this.keepRebuilt();
    }
    await this.keepRebuilt();
    return state;
  }

  /** The last snapshot's number before a session began. Sessions only ever count up, so snapshots can be searched. */
  async beforeSession(session: number, head: number): Promise<number> {
    let [early, late] = [0, session > 1 ? Math.floor(head / snapshotEvery) : 0];
    while (early < late) {
      const middle = Math.ceil((early + late) / 2);
      if ((await this.stateAt(middle * snapshotEvery)).table.session.number < session) early = middle;
      else late = middle - 1;
    }
    return early * snapshotEvery;
  }

  undos(from: number): Promise<Undo[]> {
    return this.store.undos(this.table, from);
  }

  private async keepRebuilt(): Promise<void> {
    const saving = [...this.rebuilt];
    if (saving.length === 0) return;
    try {
      await this.store.saveSnapshots(this.table, saving);
      this.rebuilt = this.rebuilt.filter((each) => !saving.includes(each));
    } catch {
      // Snapshots are only caches. On a full disk they stay in memory.
    }
  }

  /** The entry at which this viewer's own log should point an undo. */
  async anchor({ entry, restores }: Stored, viewer: Viewer): Promise<Id | undefined> {
    if (restores === null || !visibleTarget(entry, viewer)) return undefined;
    for await (const earlier of this.backwards(restores, 8)) {
      if (seesAny(viewer, earlier.entry)) return earlier.entry.id;
    }
    return undefined;
  }

  async *redacted(viewer: Viewer, from: number, to: number): AsyncGenerator<Entry> {
    const anonymiser = viewer.anonymous && from <= to && new Anonymiser(this.rules, await this.stateAt(to));
    for await (const stored of this.forwards(from, to)) {
      const anchor = stored.restores === null ? undefined : await this.anchor(stored, viewer);
      const entry = redactEntry(stored.entry, viewer, anchor);
      if (entry) yield anonymiser ? anonymiser.entry(entry) : entry;
    }
  }

  async find(entry: Id): Promise<Stored | undefined> {
    const seq = await this.store.seqOf(this.table, entry);
    return seq === undefined ? undefined : (await this.read(seq, seq))[0];
  }

  /** An entry that this viewer may not see is, to them, not there. */
  async seqOf(entry: Id, viewer: Viewer): Promise<number> {
    const stored = await this.find(entry);
    return stored && seesAny(viewer, stored.entry)
      ? stored.seq
      : refuse('not-found', 'That moment is not in this table’s log.');
  }

  /** A full page of what the viewer sees, however many secrets lie between, ending at `last`. */
  async feed(viewer: Viewer, last: number): Promise<FeedPage> {
    const stretch: Stored[] = [];
    let seen = 0;
    for await (const stored of this.backwards(last, feedPageSize)) {
      stretch.push(stored);
      if (seesAny(viewer, stored.entry) && !isSketching(stored.entry) && ++seen === feedPageSize) break;
    }
    const first = stretch.at(-1)?.seq ?? 1;
    const items: FeedItem[] = [];
    let state = await this.stateAt(first - 1);
    for (const stored of stretch.reverse()) {
      const taken = await this.step(state, stored);
      const item = feedItem(this.rules, taken, viewer, await this.anchor(stored, viewer));
      if (item && !isSketching(stored.entry)) items.push(item);
      state = taken.after;
    }
    return { items, more: first > 1 };
  }
}

export async function historyOf(store: LogStore, id: Id): Promise<History> {
  const summary =
    (await store.table(id)) ??
    refuse('no-table', 'That table is not on this server. It may have been deleted.');
  return new History(store, id, rulesetFor(summary.ruleset));
}
