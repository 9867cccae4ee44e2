import { describe, expect, test } from 'vitest';
import { droid, given, jedi, threat, trooper } from '../rulesets/clone-wars/play.testkit.ts';

test('stopping mid-fight keeps every open choice for next time', () => {
  const game = given(jedi('Ana'), threat('Tank', 'moderate'));
  game.roll('Ana', 'fight', 8);
  const before = game.state.game;
  expect(game.refused('MC', { type: 'start-session' })).toBe('no-change');
  game.mc({ type: 'stop-session', note: 'At the bridge' });
  expect(game.refusal(() => game.pick('Ana', 'destroy:Tank'))).toBe('standstill');
  game.mc({ type: 'start-session' });
  expect(game.state.table.session).toEqual({ number: 2, open: true, note: 'At the bridge' });
  expect(game.state.game).toEqual(before);
});

test('a new session clears the pause, hands and breaks, and says anew who sits out', () => {
  const game = given(jedi('Ana'), trooper('Rex'), droid('Bolt'));
  game.as('Ana', { type: 'sit-out', character: 'Ana', out: true });
  game.as('Ana', { type: 'signal', signal: 'hand' });
  game.as('Ana', { type: 'step-out', out: true });
  game.as('Ana', { type: 'pause' });
  game.mc({ type: 'remove-seat', seat: 'Bolt' });
  game.mc({ type: 'stop-session' });
  game.mc({ type: 'start-session', sittingOut: ['Rex'] });
  const { paused, sittingOut, seats } = game.state.table;
  expect([paused, sittingOut]).toEqual([false, [game.id('Bolt'), game.id('Rex')]]);
  expect(seats[game.seat('Ana')]).toMatchObject({ signal: null, steppedOut: false });
});

test('a hero who sits out is out of the story, with their troopers, and nobody waits for them', () => {
  const game = given(jedi('Ana'), trooper('Rex'));
  const out = { type: 'sit-out', character: 'Rex', out: true };
  game.roll('Rex', 'fix', 4);
  expect(game.refused('Ana', out)).toBe('not-allowed');
  game.as('Rex', out);
  expect(game.paper.rules.waiting(game.state)).toEqual([]);
  expect(game.refusal(() => game.roll('Rex', 'fix', []))).toBe('cannot-move');
  expect(game.refusal(() => game.roll('Ana', 'read', [], { target: 'Rex' }))).toBe('bad-target');
  game.oweCost('Ana');
  expect(game.options('Ana')).not.toContain('troopers:Rex');
  game.as('Rex', { ...out, out: false });
  expect(game.options('Ana')).toContain('troopers:Rex');
});

test('“back in five” has no effect on the rules', () => {
  const game = given(jedi('Ana', { conditions: ['angry'] }));
  game.as('Ana', { type: 'step-out', out: true });
  expect(game.roll('Ana', 'negotiate', [2, 2]).total).toBe(3);
});

describe('the spotlight', () => {
  const on = (character: string) => ({ type: 'spotlight', character });

  test('is passed by the MC or its holder, and answers a raised hand', () => {
    const game = given(jedi('Ana'), trooper('Rex'));
    game.as('Rex', { type: 'signal', signal: 'hand' });
    game.mc(on('Ana'));
    expect(game.refused('Rex', on('Rex'))).toBe('not-allowed');
    game.as('Ana', on('Rex'));
    expect(game.state.table.spotlight).toBe(game.id('Rex'));
    expect(game.state.table.seats[game.seat('Rex')]?.signal).toBeNull();
  });

  test('blocks nobody, and leaves a hero who rolls or sits out', () => {
    const game = given(jedi('Ana'), trooper('Rex'));
    game.mc(on('Ana'));
    game.roll('Rex', 'fix', 4);
    expect(game.state.table.spotlight).toBe(game.id('Ana'));
    game.roll('Ana', 'fix', 4);
    expect(game.state.table.spotlight).toBeNull();
    game.mc(on('Rex'));
    game.mc({ type: 'sit-out', character: 'Rex', out: true });
    expect(game.state.table.spotlight).toBeNull();
    expect(game.refused('MC', on('Rex'))).toBe('not-allowed');
  });
});
