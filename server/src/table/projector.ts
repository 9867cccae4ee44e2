import { onlooker, type Viewer } from '@cantina/shared/engine/audience.ts';
import type { FeedItem } from '@cantina/shared/engine/line.ts';
import { isRecord, sameItems, type Id } from '@cantina/shared/engine/records.ts';
import { screenView, tableFor, type Step } from '@cantina/shared/table/fold.ts';
import { feedItem } from '@cantina/shared/table/narrate.ts';
import { isSketching } from '@cantina/shared/table/pictures/sheet.ts';
import type { State } from '@cantina/shared/table/state.ts';
import type { Stored } from '../log/store.ts';
import type { LiveTable } from './live-table.ts';

/** All that a live seat is ever sent. */
export interface SeatUpdate {
  readonly viewer: Viewer;
  readonly view: State;
  readonly items: readonly FeedItem[];
}

/** Call it in the table's turn, so that no entry falls between this and the next update. */
export async function firstUpdate(
  { rules, state, history, head }: LiveTable,
  viewer: Viewer,
): Promise<SeatUpdate> {
  return { viewer, view: screenView(rules, state, viewer), items: (await history.feed(viewer, head)).items };
}

/** Whether their seat has been removed, or its role has changed. */
export function isGone({ seat, role }: Viewer, { after }: Step): boolean {
  const now = after.table.seats[seat ?? ''];
  return !now || now.removed || now.role !== role;
}

function hasSameParts(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isRecord(a) || !isRecord(b)) return false;
  return sameItems(Object.keys(a), Object.keys(b)) && sameItems(Object.values(a), Object.values(b));
}

/** What an entry shows an onlooker, and then each viewer: nothing, where it is not theirs to know. */
export async function nextUpdates(
  { rules, history }: LiveTable,
  viewers: readonly Viewer[],
  stored: Stored,
  step: Step,
): Promise<(SeatUpdate | undefined)[]> {
  const updateFor = (viewer: Viewer, anchor?: Id): SeatUpdate | undefined => {
    const item = feedItem(rules, step, viewer, anchor);
    const items = item && !isSketching(step.entry) ? [item] : [];
    return item ? { viewer, view: screenView(rules, step.after, viewer), items } : undefined;
  };
  const all = [onlooker, ...viewers];
  if (stored.restores !== null)
    return Promise.all(all.map(async (viewer) => updateFor(viewer, await history.anchor(stored, viewer))));
  // A secret can add a line to someone's feed and leave their view as it was.
  const common = step.entry.events.every(({ secret }) => !secret) && updateFor(onlooker);
  if (!common) return all.map((viewer) => updateFor(viewer));
  // Most players, most of the time, know no more than an onlooker, and need no narration of their own.
  const games = step.before.map(({ game }) => [game, rules.view(game, onlooker)]);
  games.push([step.after.game, common.view.game]);
  const knowsNoMore = (viewer: Viewer): boolean =>
    tableFor(step.after.table, viewer) === tableFor(step.after.table, onlooker) &&
    games.every(([game, seen]) => hasSameParts(rules.view(game, viewer), seen));
  return [
    common,
    ...viewers.map((viewer) => (knowsNoMore(viewer) ? { ...common, viewer } : updateFor(viewer))),
  ];
}
