import { describe, expect, test } from 'vitest';
import { cancelledIn, linesInEffect } from '../engine/line.ts';
import { given, jedi, threat, trooper, watcher, type Play } from '../rulesets/clone-wars/play.testkit.ts';

const undo = { type: 'undo' };
const redo = { type: 'redo' };
const add = (game: Play, name: string) => game.mc({ type: 'add-threat', name, rank: 'moderate' }).id;
const standing = (game: Play) =>
  Object.values(game.state.game.threats)
    .map(({ name }) => name)
    .join('');

test('conditions, kills, spent forwards and prompts return exactly, back and forth', () => {
  const game = given(jedi('Ana'), threat('B1', 'minion', { count: 9 }));
  game.correct('Ana', { addForward: 1 });
  const states = [game.state.game];
  for (const act of [
    () => game.roll('Ana', 'fight', 8),
    () => game.pick('Ana', 'destroy:B1', [2, 3]),
    () => game.pick('Ana', 'injured'),
  ]) {
    act();
    states.push(game.state.game);
  }
  for (const [intent, place] of [
    [undo, 2],
    [undo, 1],
    [undo, 0],
    [redo, 1],
    [redo, 2],
    [undo, 1],
    [redo, 2],
    [redo, 3],
  ] as const) {
    game.mc(intent);
    expect(game.state.game).toEqual(states[place]);
  }
  expect(game.refused('MC', redo)).toBe('nothing-to-redo');
});

describe('undo cannot fish for better dice', () => {
  const fought = () => {
    const game = given(
      jedi('Ana'),
      threat('B1', 'minion', { count: 20 }),
      threat('B2', 'minor', { count: 20 }),
    );
    game.roll('Ana', 'fight', 10);
    return game;
  };

  test('a reopened result keeps its kill dice, whichever is picked next', () => {
    const game = fought();
    game.pick('Ana', 'destroy:B2', [2]);
    game.mc(undo);
    game.pick('Ana', 'destroy:B1', [3]);
    expect(game.left('B1')).toBe(15);
    game.mc(undo);
    game.pick('Ana', 'destroy:B2');
    expect([game.left('B1'), game.left('B2')]).toEqual([20, 18]);
  });

  test('not even by going back to a pick that used fewer of them', () => {
    const game = fought();
    const first = game.pick('Ana', 'destroy:B2', [2]);
    game.mc(undo);
    game.pick('Ana', 'destroy:B1', [1]);
    game.mc({ ...redo, entry: first.id });
    game.mc(undo);
    game.pick('Ana', 'destroy:B1');
    expect(game.left('B1')).toBe(17);
  });

  test('extra kills and a Cost keep theirs, and the next roll gets new ones', () => {
    const game = given(trooper('Rex', { moves: ['heavy'] }), threat('B1', 'minion', { count: 30 }));
    game.roll('Rex', 'fight', 8);
    const result = game.pick('Rex', 'destroy:B1', [1, 2, 3]);
    game.pick('Rex', 'troopers:Rex', [6]);
    const after = game.hero('Rex');
    game.mc({ ...undo, entry: result.id });
    game.pick('Rex', 'destroy:B1');
    game.pick('Rex', 'troopers:Rex');
    expect([game.left('B1'), game.hero('Rex')]).toEqual([24, after]);
    game.roll('Rex', 'fight', 10);
    game.pick('Rex', 'destroy:B1', [6, 6, 6]);
    expect(game.left('B1')).toBe(6);
  });
});

test('the MC goes back to any line, however long ago, and one redo returns', () => {
  const game = given();
  add(game, 'A');
  const entry = add(game, 'B');
  for (let count = 0; count < 150; count++) game.mc({ type: 'set-alarm', raised: count % 2 === 0 });
  add(game, 'C');
  game.mc({ ...undo, entry });
  expect(standing(game)).toBe('A');
  expect(game.refused('MC', { ...undo, entry })).toBe('nothing-to-undo');
  game.mc(redo);
  expect(standing(game)).toBe('ABC');
});

test('new play ends the redo chain, but a cancelled line can still be named', () => {
  const game = given();
  add(game, 'A');
  const b = add(game, 'B');
  game.mc(undo);
  const c = add(game, 'C');
  expect(cancelledIn(game.seenBy('MC').feed)).toEqual(new Set([b]));
  expect(game.refused('MC', redo)).toBe('nothing-to-redo');
  game.mc({ ...redo, entry: b });
  expect(standing(game)).toBe('AB');
  expect(cancelledIn(game.seenBy('MC').feed)).toEqual(new Set([c]));
});

test('nothing is cancelled that the MC has not seen', () => {
  const game = given();
  const seen = add(game, 'A');
  const latest = add(game, 'B');
  expect(game.refused('MC', { ...undo, entry: seen, latest: seen })).toBe('moved-on');
  game.mc({ type: 'chat', text: 'Chat does not count.' });
  game.mc({ ...undo, entry: seen, latest });
  expect(standing(game)).toBe('');
});

test('an empty story has nothing to undo or redo', () => {
  const game = given(watcher('Gran'));
  for (const entry of [undefined, 'nowhere', game.log[0]?.id, game.log[1]?.id]) {
    expect(game.refused('MC', { ...undo, entry })).toBe('nothing-to-undo');
    expect(game.refused('MC', { ...redo, entry })).toBe('nothing-to-redo');
  }
});

test('scenes and countdowns are undone; chat, seats, notes, settings and the pause are not', () => {
  const game = given(jedi('Ana'));
  const { id: entry } = game.mc({ type: 'set-scene', title: 'The pit' });
  game.mc({ type: 'add-clock', name: 'Lava' });
  game.as('Ana', { type: 'chat', text: 'Not the pit!' });
  game.join('Kit');
  game.mc({ type: 'write-note', text: 'Too scary' });
  game.mc({ type: 'settings', askFirst: true });
  game.as('Ana', { type: 'pause' });
  const { table } = game.state;
  game.mc({ ...undo, entry });
  expect(game.state.story).toEqual({ scene: null, clocks: {}, ending: null });
  expect(game.state.table).toEqual(table);
  const lines = linesInEffect(game.seenBy('Ana').feed).map(({ text }) => text);
  expect(lines).toContain('Ana: Not the pit!');
  expect(lines).not.toContain('The pit.');
});

test('an undo answers “oops”', () => {
  const game = given(jedi('Ana'));
  game.roll('Ana', 'fix', 4);
  game.as('Ana', { type: 'signal', signal: 'oops' });
  game.mc(undo);
  expect(game.state.table.seats[game.seat('Ana')]?.signal).toBeNull();
});

describe('secrets', () => {
  const whisper = (game: Play, hero: string) =>
    game.mc({ type: 'tempt', hero, text: 'Psst', whispered: true }).id;

  test('undoing and redoing one is invisible to outsiders', () => {
    const game = given(jedi('Ana'), trooper('Rex'));
    game.as('Rex', { type: 'signal', signal: 'oops' });
    const before = game.seenBy('Rex');
    const entry = whisper(game, 'Ana');
    game.mc(undo);
    expect(cancelledIn(game.seenBy('Ana').feed)).toEqual(new Set([entry]));
    expect(game.seenBy('Rex')).toEqual(before);
    game.mc(redo);
    expect(game.prompts('Ana')).toEqual(['temptation']);
    expect(game.seenBy('Rex')).toEqual(before);
  });

  test('undoing two whispers tells neither player of the other', () => {
    const game = given(jedi('Ana'), trooper('Rex'));
    const entry = whisper(game, 'Ana');
    whisper(game, 'Rex');
    game.mc({ ...undo, entry });
    expect(game.seenBy('Ana').log.at(-1)?.events).toMatchObject([
      { type: 'table.restored', secret: [game.seat('Ana')] },
    ]);
  });

  test('a public undo never points at a secret entry', () => {
    const game = given(jedi('Ana'));
    const seen = add(game, 'A');
    const secret = game.mc({ type: 'add-threat', name: 'Ambush', rank: 'minion', hidden: true }).id;
    const reveal = game.mc({ type: 'reveal-threat', threat: 'Ambush' }).id;
    game.mc(undo);
    const ana = game.seenBy('Ana');
    expect(ana.feed.at(-1)?.restores).toBe(seen);
    expect(cancelledIn(ana.feed)).toEqual(new Set([reveal]));
    expect(JSON.stringify(ana)).not.toContain(secret);
  });
});
