import { expect, test } from 'vitest';
import { bigChoices } from '../../play/big-choices.ts';
import { little } from './little.ts';
import { droid, given, jedi, ship, threat, trooper, watcher, type Play } from './play.testkit.ts';

function pictures(game: Play, name: string): string[] {
  const [{ view }, character] = [game.seenBy(name), game.id(name)];
  const prompt = little.overview.waiting(view).find((each) => each.character === character)?.prompt;
  const names = { ...view.game.heroes, ...view.game.threats, ...view.game.ships };
  return bigChoices(little, view, { viewer: game.paper.viewer(game.seat(name)), character, prompt }).map(
    ({ word, whom = '' }) => `${word} ${names[whom]?.name ?? ''}`.trim(),
  );
}

test.each([
  ['nothing much', [], ['Jump', 'Fix', 'Talk']],
  ['foes', [threat('Crabs', 'minion'), threat('Tank', 'minor')], ['Fight Crabs', 'Jump', 'Talk to Crabs']],
  ['hidden foes', [threat('Crabs', 'minion', { hidden: true })], ['Jump', 'Fix', 'Talk']],
  ['someone hurt', [trooper('Rex', { conditions: ['injured'] })], ['Help Rex', 'Jump', 'Talk']],
  ['someone angry', [trooper('Rex', { conditions: ['angry'] })], ['Calm Rex', 'Jump', 'Fix']],
  ['a broken ship', [ship('Moth', [], 'guns-jammed')], ['Fix Moth', 'Jump', 'Talk']],
])('the pictures fit a scene with %s', (_, scene, wanted) => {
  expect(pictures(given(droid('Bo'), ...scene), 'Bo')).toEqual(wanted);
});

test('a called roll comes first, and no other move with it', () => {
  const game = given(jedi('Ana'), threat('Crabs', 'minion'));
  game.mc({ type: 'call-roll', hero: 'Ana', move: 'fix' });
  expect(pictures(game, 'Ana').filter((word) => word !== 'Not now')).toEqual(['Fix']);
});

test('a long prompt is cut to three answers, and there is nothing to tap in another’s go', () => {
  const game = given(jedi('Ana'), trooper('Rex'));
  game.oweCost('Ana');
  expect([game.options('Ana').length > 3, pictures(game, 'Ana').length]).toEqual([true, 3]);
  game.mc({ type: 'spotlight', character: 'Ana' });
  expect(pictures(game, 'Rex')).toEqual([]);
});

test('the MC sets the mode for a player’s seat, and undo leaves it', () => {
  const game = given(jedi('Ana'), watcher('Gran'), threat('Crabs', 'minion'));
  expect(game.refused('Ana', { type: 'little-one', seat: 'Ana', on: true })).toBe('not-allowed');
  expect(game.refused('MC', { type: 'little-one', seat: 'Gran', on: true })).toBe('not-allowed');
  game.mc({ type: 'little-one', seat: 'Ana', on: true });
  game.mc({ type: 'undo' });
  expect(game.seenBy('Ana').view.table.seats[game.seat('Ana')]?.little).toBe(true);
});
