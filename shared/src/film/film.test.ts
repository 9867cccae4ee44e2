import { describe, expect, test } from 'vitest';
import { storybookOf } from '../storybook/storybook.ts';
import { dragonEvening, Evening } from '../storybook/evening.testkit.ts';
import { runningMs, type Clip, type Film } from './clip.ts';
import { contentsOf, outlineOf } from './contents.ts';
import { filmMs, filmOf } from './cut.ts';
import { openerOf } from './opener.ts';
import { asWritten, retold } from './retold.ts';
import { subtitleLength, subtitlesOf } from './subtitles.ts';

const clipsOf = (film: Film): Clip[] => film.flatMap(({ clips }) => clips);
const wordsOf = (film: Film): string =>
  [...new Set(clipsOf(film).map(({ words }) => words))].map((words) => words?.text ?? '').join(' ');
const takeWith = (film: Film, words: string): readonly Clip[] =>
  film.find((take) => wordsOf([take]).includes(words))!.clips;
const namesIn = (clip: Clip | undefined): string[] =>
  clip?.kind === 'stage' ? clip.still.actors.map(({ name }) => name) : [];

describe('the cut', () => {
  const chapter = dragonEvening().chapter();
  const film = filmOf('Saturdays', chapter);

  test('an adventure runs from its title to The End within three minutes', () => {
    expect(runningMs(film)).toBeGreaterThan(120_000);
    expect(runningMs(film)).toBeLessThanOrEqual(filmMs);
    const clips = clipsOf(film);
    expect(clips[0]).toMatchObject({ over: 'Saturdays · Episode 1', title: 'The Moon Melon Thief' });
    expect(clips.slice(0, 3).map(({ kind }) => kind)).toEqual(['title', 'line-up', 'crawl']);
    expect(clips.flatMap((clip) => (clip.kind === 'medal' ? clip.hero.name : []))).toEqual([
      'Sparkle',
      'Rex',
      'Beep',
    ]);
    expect(clips.at(-1)).toMatchObject({ title: 'The End' });
    expect(JSON.stringify(film)).not.toMatch(/wrong cave|crisps|Keep one melon|Zoë/);
  });

  test('a deed has its hero’s words, then the dice, and only then what came of it', () => {
    const [spoken, rolled, ...rest] = takeWith(film, 'I tickle the dragon');
    expect(spoken?.words?.by).toBe('Sparkle');
    expect(rolled).toMatchObject({ roll: { dice: { faces: [6, 6] } }, words: undefined });
    expect(rest.at(-1)?.words?.text).toContain('Dragon');
    expect(namesIn(spoken)).toEqual(['Sparkle', 'Ice Dragon']);
  });

  test('a hard move lands after the miss that it answers, and a temptation turns the stage red', () => {
    const whole = filmOf('', chapter, Infinity);
    expect(takeWith(whole, 'A net drops').slice(0, 2)).toMatchObject([
      { roll: { dice: { faces: [1, 1] } } },
      { kind: 'hard-move' },
    ]);
    expect(takeWith(whole, 'only a monster')[0]).toMatchObject({ mood: 'tempted' });
  });

  test('a short cut keeps every hero, the order, and the name of each place that it visits', () => {
    const short = filmOf('', chapter, 110_000);
    const kept = short.flatMap(({ id }) => chapter.panels.find((panel) => panel.id === id) ?? []);
    expect(runningMs(short)).toBeLessThanOrEqual(110_000);
    expect(kept.length).toBeLessThan(chapter.panels.length);
    expect(kept).toEqual(chapter.panels.filter((panel) => kept.includes(panel)));
    expect(kept.map(({ who }) => who)).toEqual(expect.arrayContaining(chapter.heroes.map(({ id }) => id)));
    const staged = clipsOf(short).filter((clip) => clip.kind === 'stage');
    expect(new Set(staged.flatMap(({ place }) => place ?? []))).toEqual(
      new Set(staged.map(({ still }) => still.scene?.title)),
    );
  });

  test('a remembered moment and a favourite outrank forty better rolls, and end as photographs', () => {
    const evening = new Evening();
    evening.scene('The market', '');
    const picked = evening.roll('Beep', 'stunt', [5, 6]);
    evening.pick('Beep', 'sneak');
    evening.game.as('Ines', { type: 'pick-favourite', panel: picked.id });
    evening.roll('Rex', 'stunt', [5, 6]);
    evening.pick('Rex', 'sneak');
    evening.game.as('Ben', { type: 'remember', text: 'He had a bucket on his head' });
    for (let deed = 0; deed < 40; deed++) evening.deed(deed % 2 ? 'Rex' : 'Beep', `Backflip number ${deed}`);
    const clips = clipsOf(filmOf('', evening.chapter(), 60_000));
    expect(runningMs([{ id: '', clips }])).toBeGreaterThan(52_000);
    expect(clips.filter((clip) => clip.kind === 'stage' && clip.mood === 'frozen')).toMatchObject([
      { ribbon: 'Favourite of Beep' },
      { ribbon: 'Remember this!', words: { by: 'Rex', text: 'He had a bucket on his head' } },
    ]);
    expect(clips.at(-1)).toMatchObject({ title: 'To be continued…' });
  });
});

test.for([
  'Short.',
  `“Nobody leaves!” he shouts. ${'His tummy gives an enormous rumble, and the windows shake. '.repeat(7)}The end`,
  'and then '.repeat(50).trim(),
  '🦕'.repeat(300),
])('subtitles fit the screen and lose nothing: %#', (text) => {
  const parts = subtitlesOf(text).map((words) => words.text);
  expect(parts.join(text.includes(' ') ? ' ' : '')).toBe(text);
  expect(Math.max(...parts.map((part) => [...part].length))).toBeLessThanOrEqual(subtitleLength);
  expect(parts.join(' ')).not.toMatch(/\p{Cs}/u);
});

describe('“Previously…”', () => {
  const linesAt = ({ game }: Evening) => {
    const { chapters, previously } = storybookOf(game.paper.timeline, { session: 'latest' });
    return retold(chapters[0], previously);
  };

  test('it takes about half a minute, with no dice, and ends on the MC’s note', () => {
    const lines = linesAt(dragonEvening());
    const opener = openerOf('Saturdays', 2, lines, 'Bring melons');
    expect(runningMs(opener)).toBeGreaterThan(20_000);
    expect(runningMs(opener)).toBeLessThan(40_000);
    expect(wordsOf(opener)).toContain(lines.map(({ text }) => text).join(' '));
    expect(clipsOf(opener).filter((clip) => clip.kind === 'stage' && clip.roll)).toEqual([]);
    expect(clipsOf(opener).at(-1)).toMatchObject({ over: 'Bring melons', title: 'Episode 2' });
    expect(openerOf('Saturdays', 2, [])).toEqual([]);
  });

  test('an undo after stopping takes a line out, even one that the MC has saved', () => {
    const evening = new Evening();
    evening.scene('The market', '');
    evening.mc({ type: 'mc-move', move: 'trouble-coming', hard: false });
    evening.deed('Rex', 'I juggle');
    evening.mc({ type: 'stop-session' });
    const lines = [...linesAt(evening).map(asWritten), { text: 'And it was raining.' }];
    const said = (): string =>
      linesAt(evening)
        .map(({ text }) => text)
        .join('\n');
    expect(said()).not.toMatch(/^The MC/m);
    evening.mc({ type: 'write-previously', lines });
    expect(said()).toMatch(/I juggle.*\nAnd it was raining\.$/);
    evening.mc({ type: 'undo' });
    expect(said()).toMatch(/^The market[^]*And it was raining\.$/);
    expect(said()).not.toContain('juggle');
  });
});

test('the replay starts at the first scene that stands, and marks what was undone until it is redone', () => {
  const evening = new Evening();
  const contents = () => contentsOf(evening.game.paper.timeline.feed().map(outlineOf));
  const titles = () => contents().headings.map(({ title, undone }) => (undone ? `(${title})` : title));
  expect(contents().start).toBeUndefined();
  evening.scene('The wrong cave', '');
  evening.mc({ type: 'undo' });
  const market = evening.scene('The market', '');
  evening.scene('The roof', '');
  evening.mc({ type: 'undo' });
  expect(contents().start).toBe(market.id);
  expect(titles()).toEqual(['Session 1', '(The wrong cave)', 'The market', '(The roof)']);
  evening.mc({ type: 'redo' });
  expect(titles().at(-1)).toBe('The roof');
});
