import { sentence } from '@cantina/shared/engine/words.ts';
import type { Panel } from '@cantina/shared/storybook/chapter.ts';

/** Enough to know a panel by. A scene's first quote is its read-aloud, which is long. */
export function captionOf({ kind, title, quotes, prose }: Panel): string {
  const own = kind === 'scene' || kind === 'crawl' ? quotes.slice(1) : quotes;
  const parts = [title && sentence(title), own[0] && `“${own[0].text}”`, prose];
  return parts.filter(Boolean).join(' ') || 'A picture';
}
