import type { Id } from '../engine/records.ts';
import type { Chapter } from '../storybook/chapter.ts';
import type { Clip, Film, Take } from './clip.ts';
import { framed } from './framing.ts';
import { readingMs, subtitlesOf } from './subtitles.ts';
import { played } from './takes.ts';
import { titleCard } from './titles.ts';

export const openerMs = 30_000;
const cardMs = 2400;

/** "Previously…": each line over the panel that it tells of, or else over the one before, and then the new session. */
export function openerOf(
  campaign: string,
  { panels, session }: Pick<Chapter, 'panels' | 'session'>,
  lines: readonly { readonly text: string; readonly panel?: Id | undefined }[],
): Film {
  if (lines.length === 0) return [];
  const share = (openerMs - 2 * cardMs) / lines.length;
  let last = panels.find(({ id }) => lines.some(({ panel }) => panel === id)) ?? panels.at(-1);
  const takes = lines.map(({ text, panel: id }, index): Take => {
    const subtitles = subtitlesOf(text);
    const own = panels.find((panel) => panel.id === id);
    const panel = (last = own ?? last);
    const clips =
      own && !own.picture
        ? played(own, subtitles, share - 700, false)
        : subtitles.map((words): Clip => {
            const ms = readingMs(words);
            if (!panel) return { kind: 'title', over: words.text, title: '', words, ms };
            return panel.picture
              ? { kind: 'picture', picture: panel.picture, words, ms }
              : { kind: 'stage', still: framed(panel).after, words, ms };
          });
    return { id: `line-${index}`, clips };
  });
  return [
    titleCard('title', campaign, 'Previously…', cardMs),
    ...takes,
    titleCard('now', 'And now', `Episode ${session + 1}`, cardMs),
  ];
}
