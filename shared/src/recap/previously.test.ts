import { expect, test } from 'vitest';
import { previously, sayable } from './previously.ts';
import { evening } from './recap.testkit.ts';

const five = ['Ants!', 'Bats!', 'Cats!', 'Dogs!', 'Eels!'];

test('with no story there is nothing to say', () => {
  expect(previously([])).toEqual([]);
  expect(previously(evening().timeline.feed())).toEqual([]);
});

test('it tells the last session that had a story, whether or not a new one has begun', () => {
  const game = evening('Ana');
  game.scene('Long ago', 'Something weighty.');
  game.nextSession();
  five.forEach(game.trouble);
  expect(previously(game.timeline.feed())).toEqual(five);
  game.nextSession();
  game.nextSession();
  expect(previously(game.timeline.feed())).toEqual(five);
  expect(previously(game.timeline.feed().slice(-6))).toEqual(five.slice(-2));
});

test('a thin session is made up from the one before', () => {
  const game = evening('Ana');
  five.forEach(game.trouble);
  game.nextSession();
  game.deed(0, 'I run');
  expect(previously(game.timeline.feed()).slice(-2)).toEqual(['Eels!', 'Ana seizes the moment: I run.']);
});

test('it varies what it tells', () => {
  const game = evening('Ana');
  game.deed(0, 'I run');
  five.forEach(game.trouble);
  expect(previously(game.timeline.feed())).toContain('Ana seizes the moment: I run.');
});

test('chat, secrets and undone lines are never said', () => {
  const game = evening('Ana');
  game.mc({ type: 'chat', text: 'Hello' });
  game.tempt(0, 'Psst', true);
  game.answer(0, 'resist');
  game.trouble('Bats!');
  game.mc({ type: 'undo' });
  expect(previously(game.timeline.feed())).toEqual(['Ana the Jedi joins the story.']);
});

test.each([
  ['Ana destroys 7 droids (rolled 3 + 4).', 'Ana destroys 7 droids.'],
  [
    'The door opens on a very long, dark corridor. It goes on and on and on.',
    'The door opens on a very long, dark corridor.',
  ],
  [
    'The door opens on a very long and very dark corridor, stretching away',
    'The door opens on a very long and very dark corridor…',
  ],
  ['𝒳'.repeat(70), `${'𝒳'.repeat(59)}…`],
])('“%s” is made sayable', (text, said) => {
  expect(sayable(text, 60)).toBe(said);
});
