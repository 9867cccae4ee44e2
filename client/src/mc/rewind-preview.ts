import { cancelledIn, type FeedItem } from '@cantina/shared/engine/line.ts';
import type { Rewind } from '@cantina/shared/engine/undo.ts';

/** What going back to just before an entry, or forward to just after it, would change. Oldest first. */
export function previewRewind(
  feed: readonly FeedItem[],
  { type, entry }: Rewind,
): Record<'cancelled' | 'revived', FeedItem[]> {
  const at = feed.findIndex(({ id }) => id === entry);
  if (at < 0) return { cancelled: [], revived: [] };
  const standing = (items: readonly FeedItem[]): FeedItem[] => {
    const cancelled = cancelledIn(items);
    return items.filter(({ id, undoable }) => undoable && !cancelled.has(id));
  };
  const [now, then] = [standing(feed), standing(feed.slice(0, type === 'undo' ? at : at + 1))];
  return {
    cancelled: now.filter((item) => !then.includes(item)),
    revived: then.filter((item) => !now.includes(item)),
  };
}

/** Whether the last thing done to the game was an undo that has not been redone. */
export function redoable(feed: readonly FeedItem[]): boolean {
  for (let at = feed.length - 1; at >= 0; at--) {
    const item = feed[at];
    if (item?.undoable) return false;
    if (!item?.restores) continue;
    if (item.lines.some(({ icon }) => icon === 'undo')) return true;
    at = feed.findIndex(({ id }) => id === item.restores) + 1;
  }
  return false;
}
