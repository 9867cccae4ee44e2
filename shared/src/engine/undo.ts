import { isPermanent, isUndoable, restorationIn, type Entry } from './entry.ts';
import type { Id } from './records.ts';
import { refuse } from './refusal.ts';

export interface Rewind {
  readonly type: 'undo' | 'redo';
  /** Undo: the first entry to take back. Redo: the last one to bring back. */
  readonly entry?: Id | undefined;
  /** The newest game entry that the MC has seen, so that nothing unseen is cancelled. */
  readonly latest?: Id | undefined;
}

export interface RewindPlan {
  readonly to: Id;
  /** The entries that stop standing, and those that stand again. */
  readonly cancelled: readonly Entry[];
  readonly revived: readonly Entry[];
}

/** The end of a log, with each entry's place in the story: after its neighbour, or its undo's target. */
class Tail {
  private readonly places: Map<Id, number>;

  constructor(readonly entries: readonly Entry[]) {
    this.places = new Map(entries.map((entry, place) => [entry.id, place]));
  }

  /** −1 stands for anything before this tail. */
  placeOf(id: Id): number {
    return this.places.get(id) ?? -1;
  }

  before(place: number): number {
    const entry = this.entries[place];
    const restoration = entry && restorationIn(entry);
    return restoration ? this.placeOf(restoration.to) : place - 1;
  }

  /** Walks the standing story backwards from the present. */
  find(test: (entry: Entry) => boolean): number {
    for (let place = this.entries.length - 1; place >= 0; place = this.before(place)) {
      const entry = this.entries[place];
      if (entry && test(entry)) return place;
    }
    return -1;
  }
}

function targetOf(tail: Tail, rewind: Rewind): number {
  if (rewind.type === 'undo') {
    return (rewind.entry ? tail.placeOf(rewind.entry) : tail.find(isUndoable)) - 1;
  }
  if (rewind.entry) return tail.placeOf(rewind.entry);
  const place = tail.find((entry) => isUndoable(entry) || restorationIn(entry)?.redo === false);
  const found = tail.entries[place];
  if (found && isUndoable(found)) refuse('nothing-to-redo', 'There is nothing to bring back.');
  return place - 1;
}

/** Plans from the newest entries of a log. Null means that they do not reach back far enough. */
export function planRewind(entries: readonly Entry[], rewind: Rewind): RewindPlan | null {
  const tail = new Tail(entries);
  const target = entries[targetOf(tail, rewind)];
  if (!target) return null;

  const cancelled: Entry[] = [];
  const revived: Entry[] = [];
  let present = entries.length - 1;
  let past = tail.placeOf(target.id);
  while (present !== past) {
    const later = Math.max(present, past);
    const entry = entries[later];
    if (!entry || Math.min(present, past) < 0) return null;
    if (isUndoable(entry)) (later === present ? cancelled : revived).push(entry);
    if (later === present) present = tail.before(present);
    else past = tail.before(past);
  }

  if (rewind.type === 'undo' && !cancelled.some((entry) => entry.id === (rewind.entry ?? entry.id))) {
    refuse('nothing-to-undo', 'That is not something to take back, or it has been taken back already.');
  }
  if (rewind.type === 'redo' && revived.length === 0) {
    refuse('nothing-to-redo', 'There is nothing to bring back.');
  }
  if (rewind.latest && cancelled[0] && cancelled[0].id !== rewind.latest) {
    refuse('moved-on', 'Something else has just happened. Look at the list again first.');
  }
  return { to: target.id, cancelled, revived };
}

export function gameEventsOf(entries: readonly Entry[]): Entry['events'] {
  return entries.flatMap((entry) => entry.events.filter((event) => !isPermanent(event)));
}
