import { omniscient } from '../engine/audience.ts';
import { restorationIn, type Entry } from '../engine/entry.ts';
import type { FeedItem } from '../engine/line.ts';
import type { Id } from '../engine/records.ts';
import { initialState, step, type Step } from './fold.ts';
import { feedItem } from './narrate.ts';
import type { Projection } from './ruleset.ts';
import type { State } from './state.ts';

const checkpointEvery = 32;

/** A log held in memory, whole or redacted, that can give its state at any point in a few steps. */
export class Timeline<Game = unknown> {
  readonly entries: Entry[] = [];
  private readonly counts = new Map<Id, number>();
  /** States by the number of entries folded. One follows every undo, so a scrub never meets one. */
  private readonly checkpoints = new Map<number, State<Game>>();
  private latest: State<Game>;

  constructor(
    readonly projection: Projection<Game>,
    entries: Iterable<Entry> = [],
  ) {
    this.latest = initialState(projection);
    this.checkpoints.set(0, this.latest);
    for (const entry of entries) this.append(entry);
  }

  get state(): State<Game> {
    return this.latest;
  }

  /** How many entries there are up to and including this one. */
  countThrough(id: Id): number | undefined {
    return this.counts.get(id);
  }

  append(entry: Entry): Step<Game> {
    if (this.counts.has(entry.id)) throw new Error('it repeats the id of an earlier entry');
    const past = this.pastFor(entry);
    const taken = step(this.projection, this.latest, entry, past);
    const count = this.entries.push(entry);
    this.counts.set(entry.id, count);
    this.latest = taken.after;
    if (past || count % checkpointEvery === 0) this.checkpoints.set(count, taken.after);
    return taken;
  }

  stateAfter(count: number): State<Game> {
    for (let start = Math.min(count, this.entries.length); start > 0; start--) {
      const checkpoint = this.checkpoints.get(start);
      if (checkpoint) return this.foldOnto(checkpoint, start, count);
    }
    return this.foldOnto(initialState(this.projection), 0, count);
  }

  /** The feed for entries after the first `from`, up to the first `to`. */
  feed(from = 0, to = this.entries.length): FeedItem[] {
    let state = this.stateAfter(from);
    return this.entries.slice(from, to).flatMap((entry) => {
      const taken = step(this.projection, state, entry, this.pastFor(entry));
      state = taken.after;
      // The entries are already one viewer's, so nothing more is held back.
      return feedItem(this.projection, taken, omniscient, restorationIn(entry)?.to) ?? [];
    });
  }

  private foldOnto(state: State<Game>, from: number, to: number): State<Game> {
    return this.entries.slice(from, to).reduce((so, entry) => step(this.projection, so, entry).after, state);
  }

  private pastFor(entry: Entry): State<Game> | undefined {
    const target = restorationIn(entry)?.to;
    const count = target === undefined ? undefined : this.counts.get(target);
    return count === undefined ? undefined : this.stateAfter(count);
  }
}
