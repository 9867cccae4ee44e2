import { describe, expect, test } from 'vitest';
import { droid, given, jedi, trooper, watcher, type Play } from '../rulesets/clone-wars/play.testkit.ts';

const table = () => given(jedi('Ana'), trooper('Rex'), droid('Bolt'), watcher('Gran'));
const hearing = (game: Play, words: string) =>
  ['MC', 'Ana', 'Rex', 'Bolt', 'Gran'].filter((who) => JSON.stringify(game.seenBy(who)).includes(words));

test.each([
  [undefined, ['MC', 'Ana', 'Rex', 'Bolt', 'Gran']],
  ['mc', ['MC', 'Ana']],
  ['Rex', ['MC', 'Ana', 'Rex']],
])('chat to %s reaches %j', (to, listeners) => {
  const game = table();
  game.as('Ana', { type: 'chat', text: 'Look out!', to });
  expect(hearing(game, 'Look out!')).toEqual(listeners);
});

test('a whisper leaves no trace for anyone else', () => {
  const game = table();
  const before = game.seenBy('Bolt');
  game.as('Ana', { type: 'chat', text: 'Psst', to: 'Rex' });
  expect(game.seenBy('Bolt')).toEqual(before);
});

test('a whisper needs someone else who is at the table', () => {
  const game = table();
  game.mc({ type: 'remove-seat', seat: 'Rex' });
  const codes = ['Ana', 'Rex', 'nobody'].map((to) => game.refused('Ana', { type: 'chat', text: 'Psst', to }));
  expect(codes).toEqual(['not-allowed', 'not-found', 'not-found']);
});

test('with whispers off, only the MC whispers or is whispered to', () => {
  const game = table();
  game.mc({ type: 'settings', whispers: false });
  expect(game.refused('Ana', { type: 'chat', text: 'Psst', to: 'Rex' })).toBe('not-allowed');
  game.as('Ana', { type: 'chat', text: 'Help me', to: 'mc' });
  game.mc({ type: 'chat', text: 'Of course', to: 'Ana' });
  expect([hearing(game, 'Help me'), hearing(game, 'Of course')]).toEqual([
    ['MC', 'Ana'],
    ['MC', 'Ana'],
  ]);
});

test('a muted seat loses chat, free dice and renaming, but still plays, pauses and reaches the MC', () => {
  const game = table();
  game.mc({ type: 'mute', seat: 'Ana', muted: true });
  for (const intent of [
    { type: 'chat', text: 'Hi' },
    { type: 'chat', text: 'Hi', to: 'Rex' },
    { type: 'roll', dice: '1d6' },
    { type: 'rename-seat', name: 'Hi' },
  ]) {
    expect(game.refused('Ana', intent)).toBe('muted');
  }
  game.as('Ana', { type: 'chat', text: 'Sorry', to: 'mc' });
  game.roll('Ana', 'fix', 4);
  game.as('Ana', { type: 'pause' });
  game.mc({ type: 'mute', seat: 'Ana', muted: false });
  game.as('Ana', { type: 'chat', text: 'Thank you' });
  expect(hearing(game, 'Thank you')).toHaveLength(5);
  expect(game.refused('MC', { type: 'mute', seat: 'MC', muted: true })).toBe('not-allowed');
});

test('free dice are shown to all, and must hold a die', () => {
  const game = table();
  game.as('Ana', { type: 'roll', dice: '2d8+1' }, [8, 3]);
  expect(game.seenBy('Gran').feed.at(-1)?.lines[0]?.text).toBe('Ana rolls 2d8+1 (8, 3) and gets 12.');
  expect(game.refused('Ana', { type: 'roll', dice: '0d6' })).toBe('bad-dice');
});

test('people raise their own hands, and the MC can lower them', () => {
  const game = table();
  expect(game.refused('MC', { type: 'signal', signal: 'hand', seat: 'Ana' })).toBe('not-allowed');
  game.as('Ana', { type: 'signal', signal: 'hand' });
  const lower = { type: 'signal', signal: null, seat: 'Ana' };
  expect(game.refused('Rex', lower)).toBe('not-allowed');
  game.mc(lower);
  expect(game.state.table.seats[game.seat('Ana')]?.signal).toBeNull();
});

describe('the safety pause', () => {
  test('is the same in the log whoever calls it', () => {
    const entries = ['Ana', 'Gran', 'MC'].map((who) => table().as(who, { type: 'pause' }));
    expect(entries[0]).toMatchObject({ actor: null, events: [{ type: 'table.paused' }] });
    expect(entries).toEqual([entries[0], entries[0], entries[0]]);
  });

  test('stops the game for everyone, but not the talk, until the MC resumes', () => {
    const game = table();
    game.roll('Ana', 'stunt', 10);
    game.as('Rex', { type: 'pause' });
    expect(game.refusal(() => game.pick('Ana', 'seize'))).toBe('standstill');
    expect(game.refusal(() => game.hardMove('hurt', []))).toBe('standstill');
    const moves = game.paper.offers(game.seat('Rex')).filter(({ group }) => group === 'move');
    expect(moves.map(({ why }) => why)).toEqual(Array(5).fill(expect.stringContaining('paused')));
    game.as('Ana', { type: 'chat', text: 'Is everyone all right?' });
    expect(game.refused('Rex', { type: 'resume' })).toBe('not-allowed');
    game.mc({ type: 'resume' });
    game.pick('Ana', 'seize');
  });
});
