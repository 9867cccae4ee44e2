import { expect, test } from 'vitest';
import { cloneWars } from '../rulesets/clone-wars/ruleset.ts';
import { Timeline } from '../table/timeline.ts';
import { buildRecap } from './recap.ts';
import { evening } from './recap.testkit.ts';

test('an empty log and an empty table still have a recap', () => {
  expect(buildRecap(new Timeline(cloneWars))).toMatchObject({ dates: null, scenes: [], luck: [] });
  expect(buildRecap(evening().timeline).crawl.paragraphs[0]).toContain('waiting for its heroes');
});

test('without a crawl, one is composed from the cast and what happened', () => {
  const game = evening('Ana', 'Bo');
  game.trouble('A rockfall!');
  const crawl = buildRecap(game.timeline).crawl.paragraphs.join(' ');
  expect(crawl).toContain('Ana the Jedi and Bo the Clone Trooper answered.');
  expect(crawl).toContain('deep trouble once');
});

test('the adventure’s crawl is told once, and scenes keep their lines in order without repeats', () => {
  const game = evening('Ana');
  game.scene('Lost!', 'First.\n\nSecond.', true);
  game.scene('The cave', 'It drips.');
  game.trouble('Bats!');
  game.trouble('Bats!');
  game.deed(0, 'I grab the lamp');
  const { crawl, scenes } = buildRecap(game.timeline);
  expect(crawl).toEqual({ title: 'Lost!', paragraphs: ['First.', 'Second.'] });
  expect(
    scenes.map(({ title, setting, moments }) => [title, setting, ...moments.map(({ text }) => text)]),
  ).toEqual([
    ['How it began', '', 'Ana the Jedi joins the story.'],
    ['The cave', 'It drips.', 'Bats!', 'Ana seizes the moment: I grab the lamp.'],
  ]);
});

test('a scene carries on into the next session', () => {
  const game = evening('Ana');
  game.scene('The cave', 'It drips.');
  game.nextSession();
  game.trouble('Bats!');
  expect(buildRecap(game.timeline).scenes.at(-1)).toMatchObject({ title: 'The cave, continued', session: 2 });
});

test('what is undone leaves no trace, until it is redone', () => {
  const game = evening('Ana');
  game.roll(0, 'fight', 6, 6);
  game.answer(0, 'destroy:minions');
  const before = buildRecap(game.timeline);
  expect(before.tallies).toContainEqual({ label: 'Enemies beaten', count: 6 });
  expect(before.heroes[0]?.bestMoment).toBe('Ana destroys 6 minions.');
  game.mc({ type: 'undo' });
  expect(JSON.stringify(buildRecap(game.timeline))).not.toMatch(/minions|beaten/);
  game.mc({ type: 'redo' });
  expect(buildRecap(game.timeline)).toEqual(before);
});

test('chat, notes, hidden threats and whispers never appear', () => {
  const game = evening('Ana', 'Bo');
  game.mc({ type: 'chat', text: 'HUSH' });
  game.mc({ type: 'write-note', text: 'HUSH' });
  game.mc({ type: 'add-threat', name: 'HUSH', rank: 'major', hidden: true });
  game.tempt(0, 'HUSH', true);
  game.answer(0, 'resist');
  game.tempt(1, 'HUSH', true);
  game.answer(1, 'give-in');
  const recap = buildRecap(game.timeline);
  expect(JSON.stringify(recap)).not.toMatch(/HUSH|resists|gives in/);
  expect(recap.temptations).toEqual([]);
});

test('each temptation gets its own ending, even when heroes share a name', () => {
  const game = evening('Sam', 'Sam');
  game.tempt(0, 'One');
  game.tempt(1, 'Two');
  game.answer(1, 'give-in');
  game.answer(0, 'resist');
  game.tempt(0, 'Three');
  game.mc({ type: 'answer', prompt: game.prompt(0), option: 'withdraw' });
  game.tempt(0, 'Four');
  expect(buildRecap(game.timeline).temptations.map(({ offer, ending }) => `${offer} ${ending}`)).toEqual([
    'One resisted',
    'Two gave-in',
    'Three faded',
    'Four open',
  ]);
});

test('a best moment is a hero’s own success, and luck is the rank of their dice', () => {
  const game = evening('Ana', 'Bo', 'Cy');
  game.roll(0, 'stunt', 1, 1);
  game.deed(1, 'I ride the tank');
  game.tempt(1, 'Go on');
  game.answer(1, 'resist');
  const { heroes, luck } = buildRecap(game.timeline);
  expect(heroes.map(({ bestMoment }) => bestMoment)).toEqual([
    null,
    'Bo seizes the moment: I ride the tank.',
    null,
  ]);
  expect(luck).toEqual([
    { name: 'Bo', rolls: 1, score: 99 },
    { name: 'Ana', rolls: 1, score: 1 },
  ]);
});
