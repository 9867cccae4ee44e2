import { onlooker, type Viewer } from '../../engine/audience.ts';
import type { Entry } from '../../engine/entry.ts';
import { redact } from '../../engine/redact.ts';
import type { Projection } from '../ruleset.ts';
import type { State } from '../state.ts';
import type { Timeline } from '../timeline.ts';
import { Anonymiser } from './anonymiser.ts';

/** Who a link or a saved page is for. */
export interface Audience {
  readonly anonymous?: boolean;
  readonly revealed: boolean;
}

export function readerOf({ anonymous, revealed }: Audience): Viewer {
  return { ...onlooker, revealed, ...(anonymous && { anonymous }) };
}

/** What has been worked out from the whole table, such as its name or its book, as it goes out. */
export function toldTo<T>(viewer: Viewer, projection: Projection, state: State, value: T): T {
  return viewer.anonymous ? new Anonymiser(projection, state).told(value) : value;
}

export function tableNameFor(viewer: Viewer, projection: Projection, state: State): string {
  return toldTo(viewer, projection, state, { text: state.table.name }).text;
}

/** A log that is held in memory, as it goes out. */
export function logFor({ entries, projection, state }: Timeline, viewer: Viewer): Entry[] {
  const seen = redact(entries, viewer);
  if (!viewer.anonymous) return seen;
  const anonymiser = new Anonymiser(projection, state);
  return seen.map((entry) => anonymiser.entry(entry));
}
