import { sees, type Viewer } from './audience.ts';
import { isRestoration, restorationIn, type Entry } from './entry.ts';
import type { Id } from './records.ts';

/** The entry that an undo points at, if this viewer sees the undo. Resolve it before `redactEntry`. */
export function visibleTarget(entry: Entry, viewer: Viewer): Id | undefined {
  const restoration = restorationIn(entry);
  return restoration && sees(viewer, restoration) ? restoration.to : undefined;
}

/**
 * The one filter on everything that leaves the log.
 * `anchor` is the nearest entry that the viewer sees, at or before the entry's `visibleTarget`.
 */
export function redactEntry(entry: Entry, viewer: Viewer, anchor: Id | undefined): Entry | null {
  const events = entry.events
    .filter((event) => sees(viewer, event))
    .map((event) => {
      const seen = isRestoration(event) ? { ...event, to: anchor } : event;
      if (!seen.secret || viewer.role === 'mc' || !isRestoration(event)) return seen;
      // An undo's audience would name the other seats whose secrets it also took back.
      return { ...seen, secret: viewer.seat ? [viewer.seat] : [] };
    });
  const { id, actor, at, version } = entry;
  return events.length > 0 ? { id, actor, at, events, ...(version && { version }) } : null;
}

export function redact(log: readonly Entry[], viewer: Viewer): Entry[] {
  const anchors = new Map<Id, Id | undefined>();
  const seen: Entry[] = [];
  for (const entry of log) {
    const target = visibleTarget(entry, viewer);
    const redacted = redactEntry(entry, viewer, target && anchors.get(target));
    if (redacted) seen.push(redacted);
    anchors.set(entry.id, seen.at(-1)?.id);
  }
  return seen;
}
