import { seesAny, type Viewer } from '@cantina/shared/engine/audience.ts';
import { restorationIn, type Entry } from '@cantina/shared/engine/entry.ts';
import type { FeedItem } from '@cantina/shared/engine/line.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { redactEntry, visibleTarget } from '@cantina/shared/engine/redact.ts';
import { refuse, Refusal } from '@cantina/shared/engine/refusal.ts';
import { stamped } from '@cantina/shared/engine/upcast.ts';
import { feedPageSize, type FeedPage } from '@cantina/shared/protocol/messages.ts';
import { readEntry, withEventsRead } from '@cantina/shared/protocol/read-entry.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import type { Undo } from '@cantina/shared/storybook/standing.ts';
import { Anonymiser } from '@cantina/shared/table/anonymous/anonymiser.ts';
import { initialState, step, type Step } from '@cantina/shared/table/fold.ts';
import { feedItem } from '@cantina/shared/table/narrate.ts';
import { isSketching } from '@cantina/shared/table/pictures/sheet.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import type { State } from '@cantina/shared/table/state.ts';
import { giveWay } from '../give-way.ts';
import { RecentStates, snapshotEvery, snapshotFor, startFrom } from './snapshots.ts';
import type { LogStore, Snapshot, Stored } from './store.ts';

const pageSize = 256;
/** Whoever reads a log also folds or narrates it, so other tables get a turn after this many events. */
const eventsAtOnce = 192;

/** One table's stored log, read a page at a time so that neither time nor memory grows with it. */
export class History {
  /** Snapshots that had to be rebuilt, until the store has them. */
  private rebuilt: Snapshot[] = [];
  private readonly recent = new RecentStates();

  constructor(
    private readonly store: LogStore,
    readonly table: Id,
    readonly rules: Ruleset,
  ) {}

  /** An entry as today's rules read it. New ones pass here too, so that none is written that could not be read. */
  private readable(entry: Entry, read: typeof withEventsRead = readEntry): Entry {
    try {
      return read(this.rules, entry, 'database');
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'malformed') throw error;
      // It is no fault of whoever is asking.
      throw new Error(`Entry ${entry.id} is damaged. ${error.message}`, { cause: error });
    }
  }

  /** The same, for an entry too large to check at once. */
  private async readableInPieces(entry: Entry): Promise<Entry> {
    const pieces: Entry[] = [];
    for (let at = 0; at < entry.events.length; at += eventsAtOnce) {
      await giveWay();
      pieces.push(this.readable({ ...entry, events: entry.events.slice(at, at + eventsAtOnce) }));
    }
    await giveWay();
    return { ...entry, ...pieces[0], events: pieces.flatMap(({ events }) => events) };
  }

  private async *between(from: number, to: number, reach: number): AsyncGenerator<Stored> {
    const way = from > to ? -1 : 1;
    let events = 0;
    for (let next = from; way * (to - next) >= 0;) {
      const end = next + way * Math.min(reach - 1, way * (to - next));
      const page = await this.store.read(this.table, next, end);
      for (const stored of page) {
        const { entry } = stored;
        const large = entry.events.length > eventsAtOnce;
        yield { ...stored, entry: large ? await this.readableInPieces(entry) : this.readable(entry) };
        events += entry.events.length;
        if (events < eventsAtOnce) continue;
        events = 0;
        await giveWay();
      }
      const last = page.at(-1)?.seq ?? to;
      // A page that was cut short was a heavy one.
      if (last !== end) await giveWay();
      next = last + way;
    }
  }

  async *forwards(from: number, to: number): AsyncGenerator<Stored> {
    if (from <= to) yield* this.between(from, to, pageSize);
  }

  private async *backwards(from: number, reach: number): AsyncGenerator<Stored> {
    if (from > 0) yield* this.between(from, 1, reach);
  }

  /** Gives a new entry its version, and fills in where its undo points, if it has one. */
  async place(seq: number, made: Entry): Promise<Stored> {
    if (made.events.length === 0) throw new Error('an entry with no events could not be read back');
    const entry = this.readable(stamped(this.rules, made), withEventsRead);
    const target = restorationIn(entry)?.to;
    const restores = target === undefined ? undefined : await this.store.seqOf(this.table, target);
    return { seq, entry, restores: restores ?? null };
  }

  /** For an entry that may yet fail to be saved. */
  async propose(state: State, { entry, restores }: Stored): Promise<Step> {
    return step(this.rules, state, entry, restores === null ? undefined : await this.stateAt(restores));
  }

  /** Keeps a saved entry's state at hand for a while, for an undo or a page of the feed. */
  keep(seq: number, state: State): void {
    this.recent.keep(seq, state);
  }

  async step(state: State, stored: Stored): Promise<Step> {
    const taken = await this.propose(state, stored);
    // Only for its reckoning, which a later fold from this state goes on with.
    snapshotFor(stored.seq, taken);
    this.keep(stored.seq, taken.after);
    return taken;
  }

  private async nearest(seq: number): Promise<Snapshot> {
    const recent = this.recent.nearest(seq);
    if (recent && seq - recent.seq < snapshotEvery) return recent;
    const stored = await this.store.latestSnapshot(this.table, seq);
    return [...this.rebuilt.filter((each) => each.seq <= seq), recent ?? [], stored ? startFrom(stored) : []]
      .flat()
      .reduce((best, each) => (each.seq > best.seq ? each : best), {
        seq: 0,
        state: initialState(this.rules),
      });
  }

  /** `known` spares a run of undos from folding the same stretch again and again. */
  async stateAt(seq: number, known = new Map<number, State>()): Promise<State> {
    const start = await this.nearest(seq);
    // For each state that an undo goes back to, the last undo that does.
    const undos = start.seq < seq ? (await this.undos(start.seq + 1)).filter((each) => each.seq <= seq) : [];
    const wanted = new Map(undos.map((each) => [each.restores, each.seq]));
    let { state } = start;
    for await (const stored of this.forwards(start.seq + 1, seq)) {
      const { entry, restores } = stored;
      if (wanted.has(stored.seq - 1)) known.set(stored.seq - 1, state);
      if (restores !== null && !known.has(restores)) known.set(restores, await this.stateAt(restores, known));
      const taken = step(this.rules, state, entry, known.get(restores ?? -1));
      if (restores !== null && restores >= start.seq && wanted.get(restores) === stored.seq)
        known.delete(restores);
      state = taken.after;
      this.keep(stored.seq, state);
      const snapshot = snapshotFor(stored.seq, taken);
      if (snapshot && this.rebuilt.push(snapshot) % 10 === 0) await this.keepRebuilt();
    }
    await this.keepRebuilt();
    this.keep(seq, state);
    return state;
  }

  /** The last snapshot's number before a session began. Sessions only ever count up, so snapshots can be searched. */
  async beforeSession(session: number, head: number): Promise<number> {
    let [found, early, late] = [0, 0, session > 1 ? Math.floor(head / snapshotEvery) : 0];
    while (early < late) {
      const middle = Math.ceil((early + late) / 2);
      const snapshot = await this.store.latestSnapshot(this.table, middle * snapshotEvery);
      if (snapshot && snapshot.state.table.session.number >= session) late = middle - 1;
      else [found, early] = [snapshot?.seq ?? 0, middle];
      await giveWay();
    }
    return found;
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
    if (seq !== undefined) for await (const stored of this.forwards(seq, seq)) return stored;
    return undefined;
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
    let [first, seen] = [1, 0];
    for await (const stored of this.backwards(last, feedPageSize)) {
      first = stored.seq;
      if (seesAny(viewer, stored.entry) && !isSketching(stored.entry) && ++seen === feedPageSize) break;
    }
    const items: FeedItem[] = [];
    let state = await this.stateAt(first - 1);
    // Read again, since large entries would not all fit in memory.
    for await (const stored of this.forwards(first, last)) {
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
