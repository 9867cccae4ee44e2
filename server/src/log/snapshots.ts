import type { Step } from '@cantina/shared/table/fold.ts';
import type { State } from '@cantina/shared/table/state.ts';
import { eventsColumn } from './rows.ts';
import type { Snapshot } from './store.ts';

export const snapshotEvery = 64;

/** How many bytes of log must follow a state before the next snapshot. Each is paid for twice over, so they never outgrow it. */
const owing = new WeakMap<State, number>();

export function startFrom(snapshot: Snapshot): Snapshot {
  owing.set(snapshot.state, 2 * JSON.stringify(snapshot.state).length);
  return snapshot;
}

/** The snapshot that follows an entry, if one does. A fold from any snapshot picks the same ones as live play did. */
export function snapshotFor(seq: number, { entry, before: [before], after }: Step): Snapshot | undefined {
  const owed = ((before && owing.get(before)) ?? 0) - eventsColumn(entry).length;
  if (owed <= 0 && seq % snapshotEvery === 0) return startFrom({ seq, state: after });
  owing.set(after, owed);
  return undefined;
}

/** The states that were last worked out, and a few from further back. They share nearly all their parts. */
export class RecentStates {
  private readonly latest: Snapshot[] = [];
  private readonly marks: Snapshot[] = [];

  keep(seq: number, state: State): void {
    const [list, most] = seq % 32 === 0 ? [this.marks, 3] : [this.latest, 4];
    if (!list.some((each) => each.seq === seq) && list.push({ seq, state }) > most) list.shift();
  }

  nearest(seq: number): Snapshot | undefined {
    return [...this.latest, ...this.marks].filter((each) => each.seq <= seq).sort((a, b) => b.seq - a.seq)[0];
  }
}
