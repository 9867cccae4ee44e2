import type { Panel } from '../storybook/chapter.ts';
import type { Clip, Film, Take, Words } from './clip.ts';
import { framed } from './framing.ts';
import type { RetoldLine } from './retold.ts';
import { readingMs, subtitlesOf } from './subtitles.ts';
import { played, restMs } from './takes.ts';
import { titleCard } from './titles.ts';

const openerMs = 30_000;
const cardMs = 2200;

function over(panel: Panel | undefined, words: Words): Clip {
  const ms = readingMs(words);
  if (panel?.picture) return { kind: 'picture', picture: panel.picture, words, ms };
  if (panel) return { kind: 'stage', still: framed(panel).after, words, ms };
  return { kind: 'title', over: words.text, title: '', words, ms };
}

/** "Previously…": each line over the panel that it tells of, or else over its neighbour's, and then the new session. */
export function openerOf(campaign: string, session: number, lines: readonly RetoldLine[], note = ''): Film {
  if (lines.length === 0) return [];
  const share = (openerMs - 2 * cardMs) / lines.length;
  let last = lines.find(({ panel }) => panel)?.panel;
  const takes = lines.map(({ text, panel }, index): Take => {
    const subtitles = subtitlesOf(text);
    last = panel ?? last;
    const clips =
      panel && !panel.picture
        ? played(panel, subtitles, share - restMs, false)
        : subtitles.map((words) => over(last, words));
    return { id: `line-${index}`, clips };
  });
  const now = subtitlesOf(note || 'And now').map((words) =>
    titleCard('now', words.text, `Episode ${session}`, Math.max(cardMs, readingMs(words))),
  );
  return [
    titleCard('title', campaign, 'Previously…', cardMs),
    ...takes,
    { id: 'now', clips: now.flatMap(({ clips }) => clips) },
  ];
}
