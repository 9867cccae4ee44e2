import type { Chapter, Panel } from '../storybook/chapter.ts';
import { runningMs, type Film, type Take } from './clip.ts';
import { glanceAt, takeOf } from './takes.ts';
import { closingOf, openingOf } from './titles.ts';

export const filmMs = 180_000;

/** What people picked comes before anything that we can work out. */
function claimOf({ kind, favouriteOf, worth, picture }: Panel): number {
  const chosen =
    favouriteOf.length > 0 ? 40 : kind === 'remembered' || kind === 'added' ? 30 : picture ? 10 : 0;
  // A scene is named in any case, so only its words are at stake.
  return chosen + (kind === 'scene' ? Math.min(worth, 4) : worth);
}

/** The order in which panels are offered a place: how it ends, its high point, each hero's best, how it begins, and the rest. */
function inOrderOfClaim({ panels, heroes, highPoint }: Chapter): Panel[] {
  const seen = new Map<string, number>();
  // Each one of a kind counts against the next, or a long fight would be the whole film.
  const claims = new Map(
    panels
      .toSorted((a, b) => claimOf(b) - claimOf(a))
      .map((panel) => {
        const like = `${panel.kind} ${panel.who}`;
        const earlier = seen.get(like) ?? 0;
        seen.set(like, earlier + 1);
        return [panel, claimOf(panel) - (panel.kind === 'scene' ? 0 : earlier)];
      }),
  );
  const ranked = [...claims].sort(([, a], [, b]) => b - a).map(([panel]) => panel);
  const first = [
    panels.findLast(({ kind }) => kind === 'finale'),
    panels.find(({ id }) => id === highPoint),
    ...heroes.map(({ id }) => ranked.find(({ who }) => who === id)),
    ...ranked.filter(({ favouriteOf }) => favouriteOf.length > 0),
    panels.find(({ kind }) => kind === 'crawl'),
  ];
  return [...new Set([...first.flatMap((panel) => panel ?? []), ...ranked])];
}

/** A session's highlights, in the chapter's own order, cut to a running time. Without any story there is no film. */
export function filmOf(campaign: string, chapter: Chapter, ms = filmMs): Film {
  const { panels } = chapter;
  if (panels.length === 0) return [];
  const [opening, closing] = [openingOf(campaign, chapter), closingOf(chapter)];
  const kept = new Map<Panel, Take>();
  for (const panel of inOrderOfClaim(chapter)) {
    const tried = new Map(kept).set(panel, takeOf(panel));
    const scene = panels
      .slice(0, panels.indexOf(panel) + 1)
      .findLast(({ kind, after }) => kind === 'scene' && after.scene?.id === panel.after.scene?.id);
    if (scene && !tried.has(scene)) tried.set(scene, glanceAt(scene));
    if (runningMs([...opening, ...tried.values(), ...closing]) > ms) continue;
    for (const [each, take] of tried) kept.set(each, take);
  }
  return [...opening, ...panels.flatMap((panel) => kept.get(panel) ?? []), ...closing];
}
