import { describe, expect, test } from 'vitest';
import { readPack } from '../../packs/read.ts';
import { packAdded } from '../../table/pack-changes.ts';
import { at, Field, given, imperial, rebel, terrain } from './play.testkit.ts';
import { resultOf } from './reactions.ts';
import { skirmish } from './ruleset.ts';

const noPacks = { packs: {}, secretPacks: {} };
const corner = terrain('wall', [6, 0, 1, 12]);

test.each([
  ['in-sight', 'imperial', {}, 'fire rushed-fire nothing'],
  ['in-sight', 'imperial', { inCover: true }, 'fire fire nothing'],
  ['in-sight', 'rebel', {}, 'fire duck-back nothing'],
  ['in-sight', 'rebel', { inCover: true }, 'fire rushed-fire nothing'],
  ['received-fire', 'rebel', {}, 'fire rushed-fire run-away'],
  ['received-fire', 'imperial', { outgunned: true }, 'duck-back duck-back run-away'],
  ['received-fire', 'rebel', { fromBehind: true, inCover: true }, 'fire duck-back hunker-down'],
  ['wanting-to-charge', 'imperial', {}, 'charge charge stay'],
  ['wanting-to-charge', 'rebel', {}, 'charge stay-and-fire stay'],
  ['being-charged', 'rebel', {}, 'fire-then-fight fight run-away'],
  ['rally', 'imperial', {}, 'recovered still-hunkered run-away'],
] as const)('%s, %s, %o: %s', (name, side, plight, results) => {
  expect([2, 1, 0].map((passes) => resultOf(noPacks, name, side, passes, plight)).join(' ')).toBe(results);
});

describe('In Sight', () => {
  const round = { path: [at(5, 16)] };

  test('stops a move where sight begins, once, and the rest of the move is kept', () => {
    const field = given(imperial('Ann', 5), rebel('Bob', 15, { y: 12 }), corner).do(
      'move',
      'Ann',
      round,
      [6, 6],
    );
    expect(field.get('Ann')).toMatchObject({ at: at(5, 12.1), go: { left: 5.9 } });
    expect(field.do('move', 'Ann', { path: [at(5, 11), at(5, 15)] }).get('Ann').at).toEqual(at(5, 15));
  });

  test('is not tested by a figure that faces away, or is out of range', () => {
    const field = given(
      imperial('Ann', 5),
      rebel('Bob', 15),
      rebel('Cal', 25, { guns: ['laser-pistol'] }),
      corner,
    );
    field.do('face', 'Bob', { toward: at(40) }).do('move', 'Ann', round);
    expect(field.get('Ann').at).toEqual(at(5, 16));
  });

  test('is tested once for a group that moves together', () => {
    const field = given(imperial('Ann', 5), imperial('Amy', 3), rebel('Bob', 15, { y: 12 }), corner);
    field.do('move', 'Ann', { ...round, together: true }, [6, 6]);
    expect(field.get('Amy').at).toEqual(at(3, 16));
  });

  test('brings out a hidden figure, of which the players had no trace', () => {
    const field = given(imperial('Ann', 5), { ...rebel('Lurker', 15, { y: 12 }), hidden: true }, corner);
    const seen = () =>
      JSON.stringify([field.paper.view(field.seats.rebel), field.paper.offers(field.seats.imperial)]);
    expect(seen()).not.toContain('Lurker');
    field.do('move', 'Ann', round, [1, 1, 6, 6, 2]);
    expect(seen()).toContain('Lurker');
    expect(field.get('Ann').status).toBe('out');
  });
});

test('fire goes back and forth for three exchanges, and no longer', () => {
  const missAndHold = [2, 2, 1, 1];
  const field = given(imperial('Ann', 5), rebel('Bob', 15));
  field.shoot('Ann', ['Bob', 'Bob'], [...Array(5).fill(missAndHold).flat(), 2, 2]);
  expect(field.misses).toHaveLength(12);
});

test('a figure ducks back to cover within 6″, and otherwise lies flat', () => {
  const duck = (x: number) =>
    given(imperial('Ann', 5), rebel('Bob', 15, { guns: [] }), terrain('cover', [x, 9, 1, 2]))
      .shoot('Ann', ['Bob'], [2, 1, 1])
      .get('Bob');
  expect(duck(18)).toMatchObject({ at: at(18.7), prone: false });
  expect(duck(23)).toMatchObject({ at: at(15), prone: true });
});

test('a Star’s choice waits for its own side, and is taken only once', () => {
  const field = given(imperial('Ann', 5), rebel('Han Solo', 15)).shoot('Ann', ['Han Solo'], [2]);
  const answer = { type: 'answer', prompt: field.game.prompt?.id, option: 'fire' };
  expect(field.refusal(answer, field.seats.imperial)).toBe('That is up to the Rebels.');
  expect(field.refusal({ type: 'done', figures: ['Ann'] })).toBe('Someone has a choice to make first.');
  field.act(answer, [6, 6, 2], field.seats.rebel);
  expect(field.get('Ann').status).toBe('out');
  expect(field.refusal(answer, field.seats.rebel)).toBe('That choice has been made already.');
});

test('a charger is fired on first, a tie stays locked, and each extra foe costs a Rep', () => {
  const field = given(imperial('Ann', 5), imperial('Amy', 5, { y: 12 }), rebel('Bob', 10));
  field.do('charge', 'Ann', { target: 'Bob' }, [1, 1, 1, 1, 4, 4, 1, 1, 1, 1]);
  expect(field.misses).toEqual(['charging', 'charging']);
  field.do('charge', 'Amy', { target: 'Bob' }, [1, 1, 1, 1, 1, 1]);
  expect(field.tests.at(-1)).toMatchObject({ name: 'Bob', rep: 3 });
  expect(field.until('Bob').refusal({ type: 'move', figure: 'Bob', path: [at(15)] })).toContain(
    'locked in melee',
  );
});

test('a pack adds a figure with its own gun, and replaces a reaction table', () => {
  const { pack, problems } = readPack(
    `name: Hoth
game: skirmish
guns: [{ name: E-Web, range: 40, targets: 4, impact: { sb: 6 } }]
figures: [{ name: Snowtrooper, side: Imperial, rep: 4, guns: [E-Web], skills: [Cold as Ice] }]
reactions:
  - { name: Steady, test: Received Fire, two: { result: nothing }, one: { result: nothing }, none: { result: nothing } }`,
    [skirmish],
  );
  expect(problems).toBeUndefined();
  const field = new Field(rebel('Bob', 15), rebel('Cal', 17));
  field.paper.record(field.paper.mc, packAdded(skirmish, field.paper.state.table, pack!));
  field.act({ type: 'recruit', listed: 'snowtrooper', at: at(5) });
  field.start().shoot('Snowtrooper', ['Bob', 'Cal'], [6, 2, 6, 6, 6]);
  expect([field.get('Bob').status, field.get('Cal').status]).toEqual(['out', 'fighting']);

  const cells = 'two: { result: charge }, one: { result: recovered }, none: { result: recovered }';
  const wrong = readPack(`{ name: Odd, game: skirmish, reactions: [{ name: Odd, test: Rally, ${cells} }] }`, [
    skirmish,
  ]);
  expect(wrong.problems?.[0]?.message).toContain('this test cannot give');
});
