import { expect, test } from 'vitest';
import { hardEffect } from './blows.ts';
import { child, given, npc, survivor } from './play.testkit.ts';
import { scarIds } from './terms.ts';

test('Hurt them says what it comes to for each hero', () => {
  const game = given(child('Pip'), survivor('Bo', ['tough-as-boots', 'scrounger']), child('Wren'));
  game.correct('Wren', { harm: 5, scars: scarIds });
  expect(hardEffect(game.state, 'hurt', [])).toMatchObject({
    detail: 'Pip takes 1 harm. Bo is saved by armour. Wren takes 1 harm, and leaves the story',
    drastic: true,
  });
  game.hardMove('hurt', []);
  expect(['Pip', 'Bo', 'Wren'].map((name) => game.hero(name).harm)).toEqual([1, 0, 6]);
  expect(game.hero('Wren').retired).toBe('harm');
});

test.each([
  [[], 'Pip takes 2 harm, and leaves the story'],
  [['personal-angel'], 'Pip takes 2 harm, and must roll Personal Angel to be saved'],
])('turning down a scar says what a full clock means, with the moves %j', (moves, fate) => {
  const game = given(child('Pip', moves));
  game.correct('Pip', { harm: 4 });
  game.hurt('Pip', 2);
  expect(game.button('Pip', 'Take the harm').detail).toContain(fate);
  game.tap('Pip', 'Take the harm');
});

test('the last pick of Seize by Force says what harm is traded', () => {
  const game = given(survivor('Bo'), npc('Guard', { weapon: 2 }));
  game.roll('Bo', 'seize', 8, { target: 'Guard' });
  game.tap('Bo', 'Hit hard');
  expect(game.button('Bo', 'Guard yourself').detail).toBe(
    'Take 1 less harm. Guard takes 2 harm. Bo takes 1 harm',
  );
  game.tap('Bo', 'Guard yourself');
});

test('Make them pay does not claim barter that is not there', () => {
  const game = given(child('Pip'));
  game.tap('MC', 'Make them pay');
  expect(game.button('MC', 'Make them pay').detail).toBe('Pip has nothing to pay with');
});
