import { describe, expect, test } from 'vitest';
import { limits } from '../engine/limits.ts';
import { arrival, claim } from './seating.ts';
import { mcOf, presentSeats, seatName } from './state.ts';
import { droid, given, jedi, settings, threat, type Play } from '../rulesets/clone-wars/play.testkit.ts';

function arrive(game: Play, name: string) {
  const newcomer = { id: game.paper.newId(), seat: game.paper.newId(), name, role: 'player' } as const;
  game.paper.record(null, [arrival(game.state.table, newcomer)]);
  return newcomer;
}

const names = (game: Play) => presentSeats(game.state.table).map(({ id }) => seatName(game.state.table, id));

describe('the door', () => {
  test('when open seats a newcomer at once, even under a name that is taken', () => {
    const game = given(jedi('Ana'));
    arrive(game, 'Ana');
    expect(names(game)).toEqual(['MC', 'Ana', 'Ana (2)']);
  });

  test.each([
    [true, ['MC', 'Ana', 'Kit']],
    [false, ['MC', 'Ana']],
  ])('on “ask” tells only the MC, and admit: %s seats %j', (admit, seated) => {
    const game = given(jedi('Ana'), settings({ door: 'ask' }));
    const before = game.seenBy('Ana');
    const answer = { type: 'answer-knock', knock: arrive(game, 'Kit').id, admit };
    expect(game.seenBy('Ana')).toEqual(before);
    game.mc(answer);
    expect(names(game)).toEqual(seated);
    expect(game.refused('MC', answer)).toBe('not-found');
  });

  test('when locked lets nobody new in, and someone returning only knocks', () => {
    const game = given(jedi('Ana'), settings({ door: 'locked' }));
    expect(game.refusal(() => arrive(game, 'Kit'))).toBe('locked');
    expect(claim(game.state.table, 'knock', game.seat('Ana')).type).toBe('table.knocked');
  });

  test.each([
    ['open', limits.seats - 1],
    ['ask', limits.knocks],
  ])('on “%s” takes %i people and no more', (door, room) => {
    const game = given(settings({ door }));
    for (let count = 0; count < room; count++) arrive(game, 'Kit');
    expect(game.refusal(() => arrive(game, 'Kit'))).toBe('limit');
  });

  test('someone returning knocks even when it is open, and gets no second seat', () => {
    const game = given(jedi('Ana'));
    game.paper.record(null, [claim(game.state.table, 'knock', game.seat('Ana'))]);
    game.mc({ type: 'answer-knock', knock: 'knock', admit: true });
    expect([names(game), game.state.table.knocks]).toEqual([['MC', 'Ana'], {}]);
  });

  test('the MC’s seat cannot be claimed, even by a knock from before it was the MC’s', () => {
    const game = given(jedi('Ana'));
    expect(game.refusal(() => claim(game.state.table, 'knock', game.seat('MC')))).toBe('not-allowed');
    game.paper.record(null, [claim(game.state.table, 'knock', game.seat('Ana'))]);
    game.mc({ type: 'hand-over', seat: 'Ana' });
    expect(game.refused('Ana', { type: 'answer-knock', knock: 'knock', admit: true })).toBe('not-allowed');
  });
});

test('a removed person can do nothing, and their hero sits out', () => {
  const game = given(jedi('Ana'));
  game.mc({ type: 'remove-seat', seat: 'Ana' });
  expect(game.refused('Ana', { type: 'chat', text: 'Hello?' })).toBe('not-found');
  expect(game.state.table.sittingOut).toEqual([game.id('Ana')]);
  expect(game.refused('MC', { type: 'remove-seat', seat: 'MC' })).toBe('not-allowed');
});

test('handing over moves the MC’s powers and secrets', () => {
  const game = given(jedi('Ana'), threat('Ambush', 'minion', { hidden: true }));
  game.mc({ type: 'write-note', text: 'The pilot is a spy' });
  game.mc({ type: 'mute', seat: 'Ana', muted: true });
  expect(game.refused('MC', { type: 'hand-over', seat: 'MC' })).toBe('not-allowed');
  game.mc({ type: 'hand-over', seat: 'Ana' });
  expect(mcOf(game.state.table)).toMatchObject({ name: 'Ana', muted: false });
  expect(JSON.stringify(game.seenBy('Ana').view)).toMatch(/is a spy.*Ambush/);
  expect(JSON.stringify(game.seenBy('MC'))).not.toMatch(/is a spy|Ambush/);
  expect(game.refused('MC', { type: 'take-break' })).toBe('not-allowed');
  game.as('Ana', { type: 'take-break' });
});

test.each([
  { type: 'settings', askFirst: true },
  { type: 'rename-table', name: 'Mine' },
  { type: 'rename-seat', seat: 'Rex', name: 'Silly' },
  { type: 'answer-knock', knock: 'any', admit: true },
  { type: 'remove-seat', seat: 'Rex' },
  { type: 'mute', seat: 'Rex', muted: true },
  { type: 'hand-over', seat: 'Ana' },
  { type: 'write-note', text: 'Mine' },
  { type: 'delete-note', note: 'any' },
  { type: 'prepare', label: 'Mine', intent: { type: 'take-break' } },
  { type: 'fire', prepared: 'any' },
  { type: 'discard', prepared: 'any' },
  { type: 'show-picture', picture: null },
  { type: 'stop-session' },
  { type: 'start-session' },
  { type: 'undo' },
  { type: 'redo' },
  { type: 'set-scene', title: 'Mine' },
  { type: 'finish-reading' },
  { type: 'add-clock', name: 'Mine' },
  { type: 'set-clock', clock: 'any', filled: 1 },
  { type: 'remove-clock', clock: 'any' },
  { type: 'roll-credits' },
])('a player cannot $type', (intent) => {
  expect(given(jedi('Ana'), droid('Rex')).refused('Ana', intent)).toBe('not-allowed');
});
