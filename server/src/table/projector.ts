import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { FeedItem } from '@cantina/shared/engine/line.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { view, type Step } from '@cantina/shared/table/fold.ts';
import { feedItem } from '@cantina/shared/table/narrate.ts';
import { viewerOf, type State } from '@cantina/shared/table/state.ts';
import { findSeat } from '@cantina/shared/table/turn.ts';
import type { Stored } from '../log/store.ts';
import type { LiveTable } from './live-table.ts';

/** All that a live seat is ever sent. */
export interface Sight {
  readonly viewer: Viewer;
  readonly view: State;
  readonly items: readonly FeedItem[];
}

/** Call it in the table's turn, so that no entry falls between this and the next sight. */
export async function firstSight({ rules, state, history, head }: LiveTable, seat: Id): Promise<Sight> {
  const viewer = viewerOf(findSeat(state.table, seat));
  return { viewer, view: view(rules, state, viewer), items: (await history.feed(viewer, head)).items };
}

/** Nothing, if the entry is not theirs to know. "gone" if their seat has been removed, or its role has changed. */
export async function nextSight(
  { rules, history }: LiveTable,
  viewer: Viewer,
  stored: Stored,
  step: Step,
): Promise<Sight | 'gone' | undefined> {
  const seat = step.after.table.seats[viewer.seat ?? ''];
  if (!seat || seat.removed || seat.role !== viewer.role) return 'gone';
  const anchor = stored.restores === null ? undefined : await history.anchor(stored, viewer);
  const item = feedItem(rules, step, viewer, anchor);
  return item ? { viewer, view: view(rules, step.after, viewer), items: [item] } : undefined;
}
