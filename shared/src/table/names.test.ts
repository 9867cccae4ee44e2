import { expect, test } from 'vitest';
import { given, jedi } from '../rulesets/clone-wars/play.testkit.ts';
import { answeringTo } from './names.ts';
import { claim } from './seating.ts';
import { presentSeats, seatName, type Table } from './state.ts';

const people = [
  { name: 'Zoë', characters: ['Sam the Droid'] },
  { name: 'Sam', characters: ['Sela Voon the Jedi'] },
  { name: 'Sam (2)', characters: [] },
];

test.each([
  [' zoe ', ['Zoë']],
  ['SAM', ['Sam', 'Sam (2)']],
  ['Sam (2)', ['Sam (2)']],
  ['sela  voon', ['Sam']],
  ['Sela Voon the Jedi', ['Sam']],
  ['Samantha', []],
  ['S', []],
  [' ', []],
])('“%s” may be %j', (typed, meant) => {
  expect(answeringTo(typed, people).map(({ name }) => name)).toEqual(meant);
});

const names = (table: Table) => presentSeats(table).map(({ id }) => seatName(table, id));

test.each([
  [undefined, 'Former MC', 'MC'],
  ['Dad', 'Dad', 'Dad'],
])('an MC who hands over with the name %s is called %s, and %s on getting it back', (name, away, back) => {
  const game = given(jedi('Ana'));
  game.mc({ type: 'hand-over', seat: 'Ana', name });
  expect(names(game.state.table)).toEqual([away, 'Ana']);
  game.as('Ana', { type: 'hand-over', seat: 'MC' });
  expect(names(game.state.table)).toEqual([back, 'Ana']);
});

test('nobody else is shown as the MC, by an older hand-over or by typing the title', () => {
  const game = given(jedi('Ana'));
  game.paper.record(game.paper.mc, [
    { type: 'table.handed-over', from: game.paper.mc, to: game.seat('Ana') },
  ]);
  game.join('the mc');
  game.join('M.C.', 'watcher');
  expect(names(game.state.table)).toEqual(['Player', 'Ana', 'Player (2)', 'Watcher']);
});

test('removing a seat turns away whoever is waiting to claim it', () => {
  const game = given(jedi('Ana'));
  game.paper.record(null, [claim(game.state.table, 'knock', game.seat('Ana'))]);
  const { events } = game.mc({ type: 'remove-seat', seat: 'Ana' });
  expect(events).toContainEqual(expect.objectContaining({ knock: 'knock', admitted: false }));
});
