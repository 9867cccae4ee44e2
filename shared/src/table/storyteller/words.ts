import { cancelledIn, type FeedItem } from '../../engine/line.ts';

/** What the storyteller has said since the latest roll, deed or scene. It stays on every screen until the next. */
export function wordsInView(feed: readonly FeedItem[]): string[] {
  const cancelled = cancelledIn(feed);
  const lines = feed.flatMap((item) => (item.undoable && !cancelled.has(item.id) ? item.lines : []));
  const start = lines.findLastIndex(
    ({ dice, granted, chapter, firm }) =>
      !firm && (dice ?? granted ?? ['scene', 'adventure'].includes(chapter?.kind ?? '')),
  );
  return lines.slice(start + 1).flatMap(({ said, text }) => (said ? text : []));
}
