import { onlooker } from '../../engine/audience.ts';
import { isPermanent, restorationIn } from '../../engine/entry.ts';
import type { Line } from '../../engine/line.ts';
import type { Id } from '../../engine/records.ts';
import type { Memory, Met } from '../../table/book/met.ts';
import { initialState, step, type Step } from '../../table/fold.ts';
import { eventsOfType } from '../../table/guards.ts';
import { feedItem } from '../../table/narrate.ts';
import type { Ruleset } from '../../table/ruleset.ts';
import { isStoryEvent, type State } from '../../table/state.ts';
import type { Timeline } from '../../table/timeline.ts';
import type { Happening, When } from './card.ts';
import { sightingsIn, type Sighting } from './sightings.ts';

/** All that the log says of one person, place, ship or thing. */
export interface History extends Met {
  readonly seen: Sighting;
  readonly first: When;
  /** Absent while it is here. */
  readonly last?: When | undefined;
  /** The number of the entry at which it last arrived. */
  readonly arrived: number;
  readonly happenings: readonly Happening[];
}

/** Each change points at the one before, so that an undo or a redo only has to point at another. */
type Change = { readonly earlier: Change | undefined } & (
  { readonly history: History } | { readonly shown: Id }
);

const happeningsKept = 30;
const telling = new Set(['fall', 'flee', 'jump', 'befriend', 'rise', 'darken']);

function tellsOf({ beat, text, dice, chapter, firm, weight }: Line, { kind, name, ids }: Sighting): boolean {
  if (dice || chapter || firm || kind === 'place') return false;
  if (kind === 'thing') return text.includes(name);
  if (!beat) return Boolean(weight) && text.includes(name);
  return (
    'who' in beat &&
    ids.includes(beat.who ?? '') &&
    telling.has(beat.kind) &&
    !('count' in beat && beat.count)
  );
}

/** Reads a log an entry at a time, and remembers what the whole table has met. It follows undo. */
export class Chronicle implements Memory {
  /** How many entries it has read. */
  count = 0;
  state: State;
  /** The latest moment of the story. */
  now: When | undefined;
  private latest: Change | undefined;
  private readonly changes: { readonly count: number; readonly latest: Change | undefined }[] = [];
  private readonly histories = new Map<Id, History>();
  private readonly ids = new Map<string, Id>();
  private readonly here = new Set<Id>();
  private readonly shown = new Set<Id>();
  /** When each name's card was deleted, which no undo takes back. */
  private readonly deleted = new Map<string, number>();

  constructor(readonly rules: Ruleset) {
    this.state = initialState(rules);
  }

  /** Catches up with a log that is held in memory. */
  through(timeline: Timeline): this {
    for (const entry of timeline.entries.slice(this.count)) {
      const restores = timeline.countThrough(restorationIn(entry)?.to ?? '');
      const past = restores === undefined ? undefined : timeline.stateAfter(restores);
      this.read(step(this.rules, this.state, entry, past), restores);
    }
    return this;
  }

  /** `restores` is the number of the entry that an undo points at, counting from 1. */
  read(taken: Step, restores?: number): void {
    const { entry, after } = taken;
    const events = entry.events.filter(({ secret }) => !secret);
    const before = this.latest;
    this.count++;
    for (const { names } of eventsOfType(events, 'table.card-deleted'))
      for (const name of names) this.deleted.set(name, this.count);
    const when = {
      entry: entry.id,
      session: after.table.session.number,
      scene: after.story.scene?.title ?? '',
    };
    if (restores !== undefined) {
      this.turnTo(this.changes.findLast(({ count }) => count <= restores)?.latest);
      if (events.length > 0) this.now = when;
    } else if (!events.every(isPermanent)) {
      for (const event of events.filter(isStoryEvent))
        if (event.type === 'story.card-shown') this.add({ earlier: this.latest, shown: event.card });
      this.look(taken, when);
      this.now = when;
    }
    if (this.latest !== before) this.changes.push({ count: this.count, latest: this.latest });
    this.state = after;
  }

  all(): History[] {
    return [...this.histories.keys()].flatMap((id) => this.withId(id) ?? []);
  }

  named(name: string): History | undefined {
    return this.withId(this.ids.get(name) ?? '');
  }

  withId(card: Id): History | undefined {
    const history = this.histories.get(card);
    if (!history || this.isDeleted(history)) return undefined;
    const [id] = history.seen.ids;
    return id && !history.last ? { ...history, left: { game: this.state.game, id } } : history;
  }

  wasShown(card: Id): boolean {
    return this.shown.has(card);
  }

  private isDeleted({ names, arrived }: History): boolean {
    return names.some((name) => (this.deleted.get(name) ?? 0) > arrived);
  }

  private look(taken: Step, when: When): void {
    const sightings = sightingsIn(this.rules, taken.after, (name) => this.ids.has(name));
    const were = [...this.here].flatMap((id) => this.histories.get(id) ?? []);
    const matters = [...sightings.values(), ...were].some(({ kind }) => kind !== 'place');
    const lines = (matters && feedItem(this.rules, taken, onlooker)?.lines) || [];
    const told = (...as: Sighting[]): Happening[] =>
      lines.filter((line) => as.some((each) => tellsOf(line, each))).map(({ text }) => ({ ...when, text }));
    const leaving = new Set(were.filter(({ names }) => !names.some((name) => sightings.has(name))));

    for (const [at, [name, seen]] of [...sightings].entries()) {
      const known = this.histories.get(this.ids.get(name) ?? '');
      const renamed = [...leaving].find((each) => each.seen.ids.some((id) => seen.ids.includes(id)));
      if (renamed && !known) leaving.delete(renamed);
      const old = known?.last && this.isDeleted(known) ? undefined : (known ?? renamed);
      const stayed = old && !old.last;
      const news = stayed ? told(seen, old.seen) : seen.kind === 'thing' ? told(seen) : [];
      const added = stayed ? seen.notes?.filter((note) => !old.seen.notes?.includes(note)) : [];
      news.push(...(added ?? []).map((text) => ({ ...when, text })));
      if (old?.last && news.length === 0)
        news.push({ ...when, text: seen.kind === 'place' ? 'Back here again.' : 'Back again.' });
      if (stayed && news.length === 0 && JSON.stringify(old.seen) === JSON.stringify(seen)) continue;
      this.keep({
        id: old?.id ?? `${when.entry}-${at}`,
        kind: seen.kind,
        name: seen.name,
        names: [...new Set([name, ...(old?.names ?? [])])],
        seen,
        first: old?.first ?? when,
        arrived: stayed ? old.arrived : this.count,
        happenings: [...(old?.happenings ?? []), ...news].slice(-happeningsKept),
      });
    }
    for (const old of leaving) {
      const [id] = old.seen.ids;
      this.keep({
        ...old,
        last: this.now ?? when,
        left: id ? { game: this.state.game, id } : undefined,
        happenings: [...old.happenings, ...told(old.seen)].slice(-happeningsKept),
      });
    }
  }

  private keep(history: History): void {
    this.add({ earlier: this.latest, history });
  }

  private add(change: Change): void {
    this.latest = change;
    if ('shown' in change) return void this.shown.add(change.shown);
    const { id, names, last } = change.history;
    this.histories.set(id, change.history);
    for (const name of names) this.ids.set(name, id);
    if (last) this.here.delete(id);
    else this.here.add(id);
  }

  private turnTo(latest: Change | undefined): void {
    if (latest === this.latest) return;
    const changes: Change[] = [];
    for (let change = latest; change; change = change.earlier) changes.push(change);
    for (const index of [this.histories, this.ids, this.here, this.shown]) index.clear();
    this.latest = undefined;
    for (const change of changes.reverse()) this.add(change);
  }
}
