import { Readable } from 'node:stream';
import { logSource } from '@cantina/server/log/log-stream.ts';
import { onlooker } from '@cantina/shared/engine/audience.ts';
import { redact } from '@cantina/shared/engine/redact.ts';
import { loadLog } from '@cantina/shared/protocol/read-log.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import { Play } from '@cantina/shared/rulesets/savage/play.testkit.ts';
import { storybookMarkdown } from '@cantina/shared/storybook/markdown.ts';
import { previously } from '@cantina/shared/storybook/previously.ts';
import { storybookOf } from '@cantina/shared/storybook/storybook.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { describe, expect, test } from 'vitest';
import { releasedGames } from '../fixtures/released.testkit.ts';
import { Script } from './cases/script.testkit.ts';
import { games, gamesOf, longGame } from './corpus.testkit.ts';
import { untruths } from './truth.testkit.ts';

async function releasedLogs(id: string): Promise<Timeline[]> {
  const files = releasedGames.find((game) => game.id === id)?.tables.map(({ file }) => file) ?? [];
  const logs = await Promise.all(
    files.map((file) => loadLog(logSource(Readable.from([Buffer.from(file)]), false))),
  );
  return logs.map(({ timeline }) => timeline);
}

describe.each(games)('the storybook of $name', (rules) => {
  test('is true, and the same from an onlooker’s log as from the MC’s', async () => {
    const played = [...(await gamesOf(rules)), await longGame(rules, 600)].map(({ timeline }) => timeline);
    let panels = 0;
    for (const timeline of [...played, ...(await releasedLogs(rules.id))]) {
      const book = storybookOf(timeline);
      expect(untruths(timeline, book)).toEqual([]);
      expect(storybookOf(new Timeline(rules, redact(timeline.entries, onlooker)))).toEqual(book);
      const lines = book.chapters.flatMap(previously).map(({ text }) => text);
      const words = [storybookMarkdown(book), ...lines].join('\n');
      expect(words).not.toMatch(
        /undefined|\[object|NaN|\{\w*\}|[Ss]eizes the moment|The MC to|joins the|hit points/,
      );
      panels += book.chapters.flatMap((chapter) => chapter.panels).length;
    }
    expect(panels).toBeGreaterThan(50);
  });
});

test('the law notices a wrong count, fate or ending, and an undone panel', async () => {
  const { timeline } = await longGame(rulesetFor('savage'), 300);
  const book = storybookOf(timeline);
  const [chapter] = book.chapters;
  const told = (change: object) =>
    untruths(timeline, { ...book, chapters: [{ ...chapter!, ...change }, ...book.chapters.slice(1)] });
  const [hero] = chapter!.heroes;
  expect(told({ numbers: [...chapter!.numbers, { label: 'Foes defeated', count: 99 }] })).toHaveLength(1);
  expect(
    told({ heroes: chapter!.heroes.with(0, { ...hero!, note: 'Fell to the dark side, and died.' }) }),
  ).toHaveLength(1);
  expect(
    told({
      ending: chapter!.ending?.includes('lost') ? 'The heroes won the fight.' : 'The heroes lost the fight.',
    }),
  ).toHaveLength(1);
  expect(told({ panels: [{ ...chapter!.panels[0], entries: ['gone'] }] })).not.toEqual([]);
});

describe('what the recap got wrong', () => {
  const chapterOf = ({ paper }: { paper: { timeline: Timeline<any> } }) =>
    storybookOf(paper.timeline).chapters[0]!;
  const numbersOf = (game: Parameters<typeof chapterOf>[0]) =>
    Object.fromEntries(chapterOf(game).numbers.map(({ label, count }) => [label, count]));

  test('a Savage foe who gets up and falls again is defeated once, and the heroes are said to win', () => {
    const game = new Play().hero('Kesh').foe('Thug').fight(40, 10);
    game.hurt('Thug', 20);
    game.set('Thug', { fate: 'up' });
    expect(numbersOf(game)['Foes defeated']).toBeUndefined();
    game.hurt('Thug', 20);
    if (game.game.order) game.mc({ type: 'end-fight' });
    expect(numbersOf(game)['Foes defeated']).toBe(1);
    expect(chapterOf(game).ending).toBe('The heroes won the fight.');
  });

  test('the GM’s bennies count when they are spent, and not when they are set', () => {
    const game = new Play().hero('Kesh').foe('Boss', '', { wild: true });
    game.mc({ type: 'set-gm-bennies', bennies: 3 });
    game.mc({ type: 'set-gm-bennies', bennies: 2 });
    game.set('Boss', { shaken: true });
    game.do('Boss', 'shake-off');
    expect([game.game.gmBennies, numbersOf(game)['Bennies spent']]).toEqual([1, 1]);
  });

  test('dead and fallen heroes are not retired', () => {
    const game = new Play().hero('Kesh').hero('Dol').hero('Iria');
    game.set('Kesh', { fate: 'dead' });
    game.paper.record(game.paper.mc, [{ type: 'hero-fell', figure: game.id('Dol') } as any]);
    game.do('Iria', 'retire');
    expect(chapterOf(game).heroes.map(({ note }) => note)).toEqual([
      'Died.',
      'Fell to the dark side.',
      'Left the story.',
    ]);
  });

  test('5150 names sides, and never those who command them', () => {
    const table = new Script(rulesetFor('skirmish'));
    table.as('Ana', { type: 'take-side', side: 'rebel' });
    table.offered('MC', 'set-battle');
    table.as('Ana', { type: 'remember', text: 'Good luck' });
    const chapter = chapterOf(table);
    expect(chapter.panels[0]?.quotes.at(-1)).toEqual({ by: 'The Rebels', text: 'Good luck' });
    expect(JSON.stringify(chapter)).not.toMatch(/\bAna\b/);
  });
});
