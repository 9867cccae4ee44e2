import type { Random } from '@cantina/shared/engine/dice.ts';
import type { Entry, Event } from '@cantina/shared/engine/entry.ts';
import { limits } from '@cantina/shared/engine/limits.ts';
import { isTooBig } from '@cantina/shared/protocol/nesting.ts';
import { isRecord, type Id } from '@cantina/shared/engine/records.ts';
import { refuse, type Problem } from '@cantina/shared/engine/refusal.ts';
import type { Rewind } from '@cantina/shared/engine/undo.ts';
import { allowedPart, type Play } from '@cantina/shared/simulation/told-play.ts';
import { Chronicle } from '@cantina/shared/story/book/chronicle.ts';
import { needsMemory } from '@cantina/shared/table/book/decide.ts';
import { decide, type Decision } from '@cantina/shared/table/decide.ts';
import { view, type Step } from '@cantina/shared/table/fold.ts';
import { requireTimely, type ReplyTo } from '@cantina/shared/table/reply.ts';
import { rewind } from '@cantina/shared/table/rewind.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { viewerOf, type State } from '@cantina/shared/table/state.ts';
import { eventsOfType, findSeat } from '@cantina/shared/table/guards.ts';
import { rollNotation } from '../dice.ts';
import type { History } from '../log/history.ts';
import { snapshotFor } from '../log/snapshots.ts';
import { NotOwner, type KeyRow, type LogStore, type Stored } from '../log/store.ts';
import { secureRandom } from '../random.ts';
import { report, unsaved } from '../report.ts';
import { hashKey, newId } from './keys.ts';
import { subjectIn } from './moments.ts';
import { Presence } from './presence.ts';

export interface Listener {
  /** Called in order, once an entry is on disk and before its sender hears so. */
  committed(stored: Stored, step: Step): void | Promise<void>;
  /** These keys, by hash, open the table no more. */
  signedOut?(hashes: readonly string[]): void;
  closed(): void;
}

export interface Sender {
  readonly seat: Id;
  readonly key: string;
}

export interface NewEntry {
  readonly actor: Id | null;
  readonly events: readonly Event[];
  readonly intentId?: string;
  /** Lands in the same commit. */
  readonly key?: KeyRow;
}

/** All that is not decided by the log. A simulation passes seeded ones. */
export interface Chance {
  readonly random: Random;
  newId(): Id;
  now(): number;
}

export const realChance: Chance = { random: secureRandom, newId, now: Date.now };

/** A table in memory. One queue orders everything that changes it. */
export class LiveTable {
  readonly listeners = new Set<Listener>();
  readonly presence = new Presence();
  private queue: Promise<unknown> = Promise.resolve();
  private readonly chronicle: Chronicle;
  private remembering: Promise<unknown> = Promise.resolve();
  private epoch: number | undefined;
  /** After a failed commit, the store may hold more than this does. */
  private unsure = false;
  /** Why it takes no more work. */
  private closed: Problem | undefined;

  constructor(
    private readonly store: LogStore,
    readonly history: History,
    public head: number,
    public state: State,
    readonly chance = realChance,
  ) {
    this.chronicle = new Chronicle(history.rules);
  }

  get id(): Id {
    return this.history.table;
  }

  get rules(): Ruleset {
    return this.history.rules;
  }

  /** Runs when everything before it is done, and nothing runs beside it. */
  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const done = this.queue.then(async () => {
      if (this.closed) refuse(this.closed.code, this.closed.message);
      if (this.unsure) await this.catchUpOrRefuse();
      return work();
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Resolves once the intent is in the log, whether it got there now or before. */
  submit({ seat, key }: Sender, id: string, intent: unknown, replyTo?: ReplyTo | null): Promise<void> {
    return this.inTurn(async () => {
      // Ids are per seat, so two scripts may both count from 1.
      // A safety pause is filed under a hash of its sender's key, which the store cannot trace to a seat.
      const anonymous = isRecord(intent) && intent.type === 'pause';
      const intentId = anonymous ? hashKey(`${key}:${id}`) : `${seat}:${id}`;
      let events: readonly Event[];
      try {
        events = await this.eventsFor(seat, intent, replyTo);
      } catch (error) {
        // A repeat is looked for only once the rules or the store refuse it, which spares every other action a read.
        if (!(await this.store.hasIntent(this.id, intentId))) throw error;
        // Another process may have taken it, and an acknowledged action must be on the screen.
        return this.catchUpOrRefuse();
      }
      await this.commit({ actor: anonymous ? null : seat, events, intentId });
    });
  }

  private async eventsFor(seat: Id, intent: unknown, replyTo?: ReplyTo | null): Promise<readonly Event[]> {
    if (replyTo) {
      const seen = view(this.rules, this.state, viewerOf(findSeat(this.state.table, seat)));
      requireTimely(this.rules, seen, replyTo);
    }
    if (needsMemory(this.state.table, intent)) await this.remember();
    return this.eventsOf(this.decide(seat, intent, await subjectIn(this.history, this.head, intent)));
  }

  /** For the server's own players. They decide in the table's turn, so no play is made twice, or on a table that has moved on. */
  play(next: () => Promise<Play | undefined>): Promise<void> {
    return this.inTurn(async () => {
      const play = await next();
      const decision = play && allowedPart(play, (tried) => this.decide(play.seat, tried));
      if (decision) await this.commit({ actor: play.seat, events: await this.eventsOf(decision) });
    });
  }

  private decide(actor: Id, intent: unknown, subject?: Entry): Decision {
    const context = { actor, notation: rollNotation, memory: () => this.chronicle, subject, ...this.chance };
    return decide(this.rules, this.state, intent, context);
  }

  private async eventsOf(decision: Decision): Promise<readonly Event[]> {
    return decision.kind === 'events' ? decision.events : this.rewind(decision.rewind);
  }

  /** What the table has met. The log is read when the book is first wanted, beside the queue, and then only what is new. */
  remember(): Promise<Chronicle> {
    const { chronicle, history } = this;
    const done = this.remembering.then(async () => {
      for await (const stored of history.forwards(chronicle.count + 1, this.head))
        chronicle.read(await history.step(chronicle.state, stored), stored.restores ?? undefined);
      return chronicle;
    });
    this.remembering = done.catch(() => undefined);
    return done;
  }

  /** For what the server does itself, such as seating someone. */
  record(make: (state: State) => NewEntry | Promise<NewEntry>): Promise<NewEntry> {
    return this.inTurn(async () => {
      const made = await make(this.state);
      await this.commit(made);
      return made;
    });
  }

  close(why: Problem): void {
    this.closed = why;
    this.listeners.forEach((listener) => listener.closed());
  }

  private async rewind(intent: Rewind): Promise<readonly Event[]> {
    for (let reach = 32; ; reach *= 8) {
      const tail = [];
      for await (const { entry } of this.history.forwards(Math.max(1, this.head - reach + 1), this.head))
        tail.push(entry);
      const events = rewind(this.state.table, tail, reach >= this.head, intent);
      if (events) return events;
    }
  }

  private async commit({ actor, events, intentId, key }: NewEntry): Promise<void> {
    // With room for the rest of its line, or the table's export could not be opened again.
    if (isTooBig(events, limits.entryDepth - 1, limits.entryValues - 10))
      refuse('too-large', 'That would change too much at once. Do it in several steps.');
    const stored = await this.history.place(this.head + 1, {
      id: this.chance.newId(),
      actor,
      at: this.chance.now(),
      events,
    });
    const step = await this.history.propose(this.state, stored);
    const snapshot = snapshotFor(stored.seq, step);
    const { name } = step.after.table;
    try {
      this.epoch ??= await this.store.claim(this.id);
      await this.store.append({
        table: this.id,
        epoch: this.epoch,
        entries: [{ ...stored, intentId: intentId ?? null }],
        snapshots: snapshot ? [snapshot] : [],
        name: name === this.state.table.name ? undefined : name,
        key,
        knocks: eventsOfType(events, 'table.knock-answered'),
        deletedPictures: eventsOfType(events, 'table.picture-deleted').map(({ picture }) => picture),
      });
    } catch (error) {
      return this.recover(stored, intentId, error);
    }
    await this.tell(stored, step);
  }

  /** A commit that reports failure may have landed all the same, or be a repeat, so the store has the last word. */
  private async recover({ entry }: Stored, intentId: string | undefined, error: unknown): Promise<void> {
    if (error instanceof NotOwner) {
      this.close(unsaved(error));
      this.refuseUnsaved(error);
    }
    this.epoch = undefined;
    this.unsure = true;
    const landed = await this.catchUp()
      .then(
        (entries) => entries.includes(entry.id) || (!!intentId && this.store.hasIntent(this.id, intentId)),
      )
      .catch(() => false);
    if (!landed) this.refuseUnsaved(error);
  }

  private refuseUnsaved(error: unknown): never {
    report(`Table ${this.id} could not be saved`, error);
    const { code, message } = unsaved(error);
    return refuse(code, message);
  }

  private async catchUpOrRefuse(): Promise<void> {
    await this.catchUp().catch((error: unknown) => this.refuseUnsaved(error));
  }

  private async catchUp(): Promise<Id[]> {
    const found: Id[] = [];
    for await (const stored of this.history.forwards(this.head + 1, await this.store.head(this.id))) {
      await this.tell(stored, await this.history.step(this.state, stored));
      found.push(stored.entry.id);
    }
    this.unsure = false;
    return found;
  }

  private async tell(stored: Stored, step: Step): Promise<void> {
    this.head = stored.seq;
    this.state = step.after;
    this.history.keep(stored.seq, step.after);
    for (const listener of this.listeners) {
      try {
        await listener.committed(stored, step);
      } catch (error) {
        // The entry stands. Closing the listener makes its clients come back for the whole state.
        report(`Table ${this.id} could not be shown`, error);
        listener.closed();
      }
    }
  }
}
