import { describe, expect, test } from 'vitest';
import { given, jedi } from '../rulesets/clone-wars/play.testkit.ts';
import { pictureHandedIn } from '../table/pictures/album.ts';
import { dragonEvening, Evening } from './evening.testkit.ts';
import { storybookMarkdown } from './markdown.ts';
import { crowd, one, some, the, thing } from './phrases.ts';
import { previously } from './previously.ts';
import { storybookOf } from './storybook.ts';

describe('a family’s evening', () => {
  const evening = dragonEvening();
  const chapter = evening.chapter();
  const page = storybookMarkdown(storybookOf(evening.game.paper.timeline));

  test('has the tickled dragon as its high point, with the dragon in the picture', () => {
    const high = chapter.panels.find(({ id }) => id === chapter.highPoint)!;
    expect(high.quotes).toEqual([
      { by: 'Sparkle', text: 'I tickle the dragon under its chin until it rolls over' },
    ]);
    expect(high.prose).toMatch(/^Sparkle .*\. The Ice Dragon .*became a friend!$/);
    expect(high.before.actors).toContainEqual(expect.objectContaining({ name: 'Ice Dragon', side: 'foe' }));
    expect(high.after.actors).toContainEqual(expect.objectContaining({ name: 'Ice Dragon', side: 'friend' }));
    expect(
      previously(chapter)
        .map(({ text }) => text)
        .join(' '),
    ).toMatch(/I tickle the dragon.*became a friend/);
  });

  test('tells the blow that finished the droids, and a miss with the trouble that it brought', () => {
    expect(page).toMatch(/Sparkle [a-z ]+ the last 11 Battle Droids\./);
    expect(chapter.panels.find(({ kind }) => kind === 'hard-move')).toMatchObject({
      title: 'Trouble for Sparkle',
      quotes: [{ by: 'The MC', text: 'A net drops on you, and it smells of old melon!' }],
      prose: expect.stringMatching(/missed the Battle Droids.*cut off/),
    });
  });

  test('has who we met, what we found and the open temptation', () => {
    expect(chapter.met.map(({ name, note }) => [name, note])).toEqual([
      ['Auntie Fen', ''],
      ['Battle Droids', 'Defeated.'],
      ['Ice Dragon', 'Became a friend.'],
    ]);
    expect(chapter.found.at(-1)).toMatchObject({ name: 'A golden melon', note: 'Kept by Rex.' });
    expect(chapter.temptations).toMatchObject([{ hero: 'Sparkle', answer: 'Sparkle said no.' }]);
  });

  test('has no bookkeeping, chat, whisper, undone scene or person', () => {
    expect(JSON.stringify(chapter)).not.toMatch(/seizes the moment|Not an enemy|joins|\d left|luck"/);
    expect(JSON.stringify(chapter)).not.toMatch(/crisps|Keep one melon|frogs|wrong cave|Zoë|Ben|Ines/);
  });
});

test('a friend who turns is not remembered as a friend', () => {
  const evening = new Evening();
  evening.mc({ type: 'add-threat', name: 'Hondo', rank: 'major' });
  for (const rank of ['npc', 'major']) evening.mc({ type: 'correct-threat', threat: 'Hondo', rank });
  expect(evening.words().at(-1)).toBe('Hondo turned against the heroes!');
  expect(evening.chapter().met).toMatchObject([{ note: 'Turned against the heroes.' }]);
});

test('a moment that was caught outranks everything, and its words come first', () => {
  const evening = dragonEvening();
  const sneak = evening.chapter().panels.find(({ prose }) => prose.includes('sneaked'))!;
  evening.game.as('Ines', {
    type: 'remember',
    entry: sneak.entries.at(-1),
    text: 'Rex tiptoed like a ballerina',
  });
  evening.game.as('Ben', { type: 'pick-favourite', panel: sneak.id });
  const chapter = evening.chapter();
  expect(chapter.highPoint).toBe(sneak.id);
  expect(chapter.panels.find(({ id }) => id === sneak.id)).toMatchObject({
    kind: 'remembered',
    quotes: [{ by: 'Beep', text: 'Rex tiptoed like a ballerina' }],
    favouriteOf: ['Rex'],
  });
});

test('a moment is not told if what it was about is undone', () => {
  const evening = new Evening();
  evening.deed('Rex', 'I juggle');
  evening.game.as('Ben', { type: 'remember', entry: evening.deed('Rex', 'I sing').id, text: 'What a voice' });
  expect(evening.words()).toContain('What a voice');
  evening.mc({ type: 'undo' });
  expect(evening.words().join()).not.toMatch(/What a voice|I sing/);
});

test('the MC’s edits reword, hide, add and retitle', () => {
  const evening = dragonEvening();
  const [, market, words] = evening.chapter().panels.map(({ id }) => id);
  evening.mc({ type: 'edit-panel', session: 1, panel: market, prose: 'Auntie Fen was waiting.' });
  evening.mc({ type: 'edit-panel', session: 1, panel: words, shown: false });
  evening.mc({ type: 'add-panel', session: 1, after: market, text: 'We stopped for toast.' });
  evening.mc({ type: 'title-chapter', session: 1, title: 'Tickles' });
  const { title, panels, leftOut } = evening.chapter(1, true);
  expect([title, panels[1]?.prose, panels[2]?.prose]).toEqual([
    'Tickles',
    'Auntie Fen was waiting.',
    'We stopped for toast.',
  ]);
  expect([panels, leftOut].map((list) => list?.some(({ id }) => id === words))).toEqual([false, true]);
  expect(evening.chapter().leftOut).toBeUndefined();
});

test('a quiet hero is not crowded out, and a long evening is cut to 25 panels', () => {
  const evening = new Evening();
  for (let turn = 0; turn < 40; turn++) evening.deed('Sparkle', `I do cartwheel number ${turn}`);
  evening.roll('Beep', 'stunt', [6, 6]);
  evening.pick('Beep', 'edge');
  const { panels, heroes } = evening.chapter();
  expect(panels).toHaveLength(25);
  expect(panels.at(-1)?.prose).toMatch(/^Beep /);
  expect(heroes.map(({ medal }) => medal.title)).toEqual(['Daredevil', 'One of the Team', 'Brave Try']);
});

test('a hero who never types a word keeps up with one who always does', () => {
  const evening = new Evening();
  evening.mc({ type: 'add-threat', name: 'Battle Droids', rank: 'minion', count: 99 });
  for (let turn = 0; turn < 20; turn++) {
    evening.deed('Sparkle', `I do cartwheel number ${turn}`);
    evening.roll('Rex', 'fight', [6, 6], 'Battle Droids');
    evening.pick('Rex', 'destroy:Battle Droids', '', [1 + (turn % 3), 1 + (turn % 2)]);
  }
  const { panels } = evening.chapter();
  const share = (hero: string) => panels.filter(({ who }) => who === evening.game.id(hero)).length;
  expect(share('Rex')).toBeGreaterThan(3);
  expect(share('Sparkle')).toBeLessThanOrEqual(3 * share('Rex'));
});

test('what is undone after stopping, or in a later session, leaves its chapter, and a redo brings it back', () => {
  const evening = new Evening();
  evening.deed('Rex', 'I juggle');
  evening.deed('Rex', 'I sing');
  evening.nextSession();
  evening.mc({ type: 'undo' });
  expect(
    previously(evening.chapter())
      .map(({ text }) => text)
      .join(),
  ).toMatch(/^(?!.*I sing).*I juggle/);
  evening.mc({ type: 'redo' });
  expect(evening.words()).toContain('I sing');
  const latest = storybookOf(evening.game.paper.timeline, { session: 'latest' });
  expect([latest.sessions, latest.chapters.map(({ session }) => session)]).toEqual([2, [1]]);
});

test('a session that opens in the middle of a scene says where, and answers last time’s temptation', () => {
  const evening = new Evening();
  evening.scene('The bridge', 'It sways.');
  evening.mc({ type: 'tempt', hero: 'Rex', text: 'Cut the rope.' });
  evening.nextSession();
  evening.pick('Rex', 'resist');
  expect([1, 2].map((session) => evening.chapter(session).temptations[0]?.ending)).toEqual([
    'open',
    'resisted',
  ]);
  expect(evening.words(2)).toEqual([
    'The bridge',
    'The story of Sparkle, Rex and Beep went on.',
    'Rex is tempted',
    'Cut the rope.',
    'Rex said no to the Dark Side.',
  ]);
});

test('a drawing that was shown is in the book until it is deleted, in any session', () => {
  const evening = new Evening();
  const { game } = evening;
  const [picture, unshown] = ['a'.repeat(64), 'b'.repeat(64)];
  for (const hash of [picture, unshown])
    game.paper.record(game.seat('Ben'), pictureHandedIn(game.state.table, game.seat('Ben'), hash, 'Dragon'));
  evening.scene('The cave', '');
  evening.mc({ type: 'set-backdrop', picture });
  evening.mc({ type: 'set-look', name: 'Dragon', look: { picture } });
  evening.mc({ type: 'add-threat', name: 'Dragon', rank: 'major' });
  const intents = [
    { type: 'give-thing', name: 'An egg' },
    { type: 'show-picture', picture },
  ];
  const { id } = evening.mc({ type: 'together', intents });
  expect(
    evening
      .chapter()
      .panels.slice(-2)
      .map((panel) => panel.id),
  ).toEqual([id, `${id}-picture`]);
  evening.nextSession();
  expect(evening.chapter().panels.flatMap((panel) => panel.picture ?? [])).toEqual([picture]);
  expect(evening.chapter().met[0]?.look).toEqual({ picture });
  evening.mc({ type: 'delete-picture', picture });
  expect(JSON.stringify(evening.chapter())).not.toMatch(/a{64}|b{64}/);
});

test('a table where nothing has happened has no chapter, and a session to come is refused', () => {
  const { timeline } = given(jedi('Ana')).paper;
  expect(storybookMarkdown(storybookOf(timeline))).toContain('The story is still to come.');
  expect(() => storybookOf(timeline, { session: 2 })).toThrow('Session 2 has not been played yet.');
});

test('people’s words stay text in Markdown', () => {
  const evening = new Evening();
  evening.scene('# Big', '1. [a](http://b.example)\n<i>{} $&');
  const page = storybookMarkdown(storybookOf(evening.game.paper.timeline));
  expect(page).toContain('### \\# Big\n\n> 1\\. \\[a\\](http\\://b.example)\n>\n> \\<i\\>{} \\$\\&');
});

test.each([
  [the('Ice Dragon'), 'the Ice Dragon'],
  [the('Count Dooku'), 'Count Dooku'],
  [the('A big kid'), 'the big kid'],
  [some('ice dragon'), 'an ice dragon'],
  [some('Battle Droid v1 squad', 5), '5 Battle Droids'],
  [one('Stormtrooper 3'), 'a Stormtrooper'],
  [crowd([{ name: 'Bossk' }, { name: 'Spy 1' }, { name: 'Spy 2' }]), 'Bossk and 2 Spies'],
  [thing('Kyber crystal'), 'the Kyber crystal'],
  [thing('Rex’s helmet'), 'Rex’s helmet'],
])('“%s” reads as English', (said, expected) => {
  expect(said).toBe(expected);
});
