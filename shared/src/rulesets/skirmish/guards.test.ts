import { expect, test } from 'vitest';
import { seededRandom } from '../../engine/seeded.ts';
import { PaperTable } from '../../simulation/paper-table.ts';
import { activeFigures, type Game } from './game.ts';
import { at, Field, given, imperial, rebel, terrain } from './play.testkit.ts';
import { skirmish } from './ruleset.ts';

test('a choice that an undo reopens meets the same dice', () => {
  const field = given(imperial('Ann', 5), rebel('Han Solo', 15)).shoot('Ann', ['Han Solo'], [2]);
  field.answer('fire', [6, 6, 2]).act({ type: 'undo' });
  expect(field.get('Ann').status).toBe('fighting');
  expect(field.answer('fire').get('Ann').status).toBe('out');
});

test('Psychos who terrify each other and can do no harm do not play on for ever', () => {
  const roll = seededRandom(1);
  let rolls = 0;
  const random = (sides: number) => (rolls++ < 500 ? roll(sides) : expect.unreachable('It never ends.'));
  const table = new PaperTable<Game>(skirmish, { seed: 1, notation: () => expect.unreachable(), random });
  const build = { rep: 6, guns: [], skills: ['psycho' as const, 'terrifying' as const] };
  const battle = { type: 'set-battle', scenario: 'own' };
  for (const intent of [battle, imperial('Ann', 5, build), rebel('Bob', 30, build), { type: 'ready' }])
    table.act(table.mc, intent);
  expect(activeFigures(table.state.game)).toHaveLength(1);
});

test('a side cannot send home the figure that the other must defeat', () => {
  const field = new Field();
  field.act({ type: 'set-battle', scenario: 'duel' }, [1, 1, 1]);
  const seat = field.seats.rebel;
  const labels = field.paper.offers(seat).map(({ label }) => label);
  expect(labels).toContain('Send Luke Skywalker home');
  expect(labels).not.toContain('Send Obi-Wan Kenobi home');
  expect(field.refusal({ type: 'dismiss', figure: 'Obi-Wan Kenobi' }, seat)).toBe(
    'This battle needs Obi-Wan Kenobi.',
  );
});

test('nobody can stand on the very side of a wall, where it could be neither seen nor moved', () => {
  const field = new Field(imperial('Ann', 5), terrain('wall', [7, 8, 1, 4]));
  expect(field.refusal({ type: 'place', figure: 'Ann', at: at(8) }, field.seats.imperial)).toContain(
    'Wall is in the way.',
  );
});

test('hidden figures are not put on top of each other', () => {
  const lurker = (name: string) => ({ ...rebel(name, 70), hidden: true });
  const field = new Field(lurker('Bob'), lurker('Cal'));
  expect(field.get('Cal').at).not.toEqual(field.get('Bob').at);
});
