import { cancelledIn, type FeedItem, type Line } from '../../engine/line.ts';

/** A session's first line counts, so that a moment never slips back into the evening before. */
function isMemorable({ secret, firm, dice, icon, chapter }: Line): boolean {
  return !secret && (!firm || dice !== undefined || icon === 'picture' || chapter !== undefined);
}

/** The latest action that everyone saw and that still stands, from a run of items that ends at the present. */
export function latestAction(items: readonly FeedItem[]): FeedItem | undefined {
  const cancelled = cancelledIn(items);
  return items.findLast(({ id, lines }) => !cancelled.has(id) && lines.some(isMemorable));
}

/** The one line that says best what an entry was. */
export function gistOf(lines: readonly Line[]): string {
  return lines.toSorted((a, b) => (b.weight ?? 0) - (a.weight ?? 0))[0]?.text ?? '';
}
