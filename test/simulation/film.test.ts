import { runningMs } from '@cantina/shared/film/clip.ts';
import { filmMs, filmOf } from '@cantina/shared/film/cut.ts';
import { openerOf } from '@cantina/shared/film/opener.ts';
import { retold } from '@cantina/shared/film/retold.ts';
import { storybookOf } from '@cantina/shared/storybook/storybook.ts';
import { expect, test } from 'vitest';
import { games, shortGame } from './corpus.testkit.ts';

test.for(games)('each session of $name has a film and an opening that keep to time', async (rules) => {
  const { title, chapters } = storybookOf((await shortGame(rules)).timeline);
  expect(chapters.length).toBeGreaterThan(0);
  for (const chapter of chapters) {
    const film = filmOf(title, chapter);
    const kept = chapter.panels.filter(({ id }) => film.some((take) => take.id === id));
    expect(runningMs(film)).toBeLessThanOrEqual(filmMs);
    expect(kept.length).toBeGreaterThanOrEqual(Math.min(8, chapter.panels.length));
    expect(new Set(film.map(({ id }) => id)).size).toBe(film.length);
    expect(film.filter(({ clips }) => clips.length === 0 || clips.some(({ ms }) => !(ms >= 500)))).toEqual(
      [],
    );

    const lines = retold(chapter, null);
    expect(lines.filter(({ text }) => text.startsWith('The MC to'))).toEqual([]);
    expect(runningMs(openerOf(title, 2, lines))).toBeLessThan(45_000);
  }
});
