import type { Chapter, Portrayed } from '../storybook/chapter.ts';
import type { Clip, Take } from './clip.ts';
import { readingMs } from './subtitles.ts';

const mostInLine = 8;
const mostMedals = 8;

function lineUp(title: string, figures: readonly Portrayed[]): Clip[] {
  const shown = figures.slice(0, mostInLine);
  return shown.length > 0 ? [{ kind: 'line-up', title, figures: shown, ms: 2400 + 300 * shown.length }] : [];
}

export function titleCard(id: string, over: string, title: string, ms: number): Take {
  return { id, clips: [{ kind: 'title', over, title, ms }] };
}

const alone = (id: string, clips: readonly Clip[]): Take[] => (clips.length > 0 ? [{ id, clips }] : []);

export function openingOf(campaign: string, { session, title, heroes }: Chapter): Take[] {
  const over = campaign === title ? `Episode ${session}` : `${campaign} · Episode ${session}`;
  return [titleCard('title', over, title, 3800), ...alone('starring', lineUp('Starring', heroes))];
}

/** A medal for each hero, who and what was met, and a last word. */
export function closingOf({ heroes, met, found, panels }: Chapter): Take[] {
  const medals = heroes.slice(0, mostMedals).flatMap((hero) => {
    const words = { text: `${hero.name}: ${hero.medal.title}.` };
    return alone(`medal-${hero.id}`, [{ kind: 'medal', hero, words, ms: readingMs(words) + 1000 }]);
  });
  const turn = panels.findLast(({ kind }) => kind === 'finale' || kind === 'scene' || kind === 'crawl');
  const last = turn?.kind === 'finale' ? 'The End' : 'To be continued…';
  const bow = lineUp(last, heroes);
  return [
    ...medals,
    ...alone('met', lineUp('We met', met)),
    ...alone('found', lineUp('We found', found)),
    bow.length > 0 ? { id: 'end', clips: bow } : titleCard('end', '', last, 3000),
  ];
}
