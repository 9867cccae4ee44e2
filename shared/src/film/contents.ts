import { cancelledIn, type ChapterKind, type FeedItem, type Line } from '../engine/line.ts';
import type { Id } from '../engine/records.ts';

/** One line of the full replay's chapter list. */
export interface Heading {
  readonly entry: Id;
  readonly kind: ChapterKind;
  readonly title: string;
  readonly undone: boolean;
}

export interface Contents {
  readonly headings: readonly Heading[];
  /** The first scene, fight or move that still stands. Before it, people only join and make heroes. */
  readonly start: Id | undefined;
}

const isStory = ({ chapter, beat }: Line): boolean =>
  chapter ? chapter.kind !== 'session' : beat?.kind === 'try' || beat?.kind === 'strike';

/** As much of an item as `contentsOf` reads, so that a long log's lines need not all be kept. */
export function outlineOf(item: FeedItem): FeedItem {
  return { ...item, lines: item.lines.filter((line) => line.chapter ?? isStory(line)) };
}

export function contentsOf(items: readonly FeedItem[]): Contents {
  const cancelled = cancelledIn(items);
  const stands = (entry: Id, { firm }: Line): boolean => firm ?? !cancelled.has(entry);
  return {
    headings: items.flatMap(({ id, lines }) =>
      lines.flatMap((line) =>
        line.chapter ? { ...line.chapter, entry: id, undone: !stands(id, line) } : [],
      ),
    ),
    start: items.find(({ id, lines }) => lines.some((line) => isStory(line) && stands(id, line)))?.id,
  };
}
