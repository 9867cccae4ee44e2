import type { Entry } from '../../engine/entry.ts';
import { id } from '../../engine/fields.ts';
import { isRecord, type Id } from '../../engine/records.ts';
import type { Timeline } from '../timeline.ts';
import { latestAction } from './latest.ts';
import { entryOfPanel } from './state.ts';

/** Which entry an intent is about, for whoever holds the log to look up. Null is the latest action. */
export function subjectOf(intent: unknown): Id | null | undefined {
  if (!isRecord(intent)) return undefined;
  if (intent.type === 'remember') return intent.entry === undefined ? null : id.safeParse(intent.entry).data;
  if (!['pick-favourite', 'edit-panel', 'add-panel'].includes(String(intent.type))) return undefined;
  const panel = id.safeParse(intent.panel ?? intent.after).data;
  return panel && entryOfPanel(panel);
}

/** Looks it up in a log that is held in memory. */
export function subjectIn(timeline: Timeline, intent: unknown): Entry | undefined {
  const { entries } = timeline;
  let subject = subjectOf(intent);
  for (let reach = 64; subject === null; reach *= 8) {
    const from = Math.max(0, entries.length - reach);
    subject = latestAction(timeline.feed(from))?.id ?? (from > 0 ? null : undefined);
  }
  return subject === undefined ? undefined : entries[(timeline.countThrough(subject) ?? 0) - 1];
}
