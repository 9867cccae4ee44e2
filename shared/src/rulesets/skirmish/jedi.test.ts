import { describe, expect, test } from 'vitest';
import { omniscient } from '../../engine/audience.ts';
import { at, given, imperial, rebel, terrain } from './play.testkit.ts';
import { answerOffers } from './prompts.ts';

const jedi = (rep: number, blade = 'lightsabre') => ({ jedi: true, rep, blade, guns: [] });
const crate = (size: string) => ({ type: 'place-object', name: 'Crate', at: at(10), size });

test.each([
  { rep: 3, blade: 'lightsabre', face: 3, blocks: true, at: [] },
  { rep: 3, blade: 'lightsabre', face: 4, blocks: false, at: [] },
  { rep: 5, blade: 'lightsabre', face: 5, blocks: true, at: ['At Ann'] },
  { rep: 5, blade: 'lightsabre', face: 6, blocks: false, at: [] },
  { rep: 6, blade: 'lightsabre', face: 6, blocks: true, at: ['At Ann', 'At Guard'] },
  { rep: 7, blade: 'lightsabre', face: 6, blocks: true, at: ['At Ann', 'At Guard'] },
  { rep: 5, blade: 'unarmed', face: undefined, blocks: false, at: [] },
  { rep: 6, blade: 'unarmed', face: 6, blocks: true, at: [] },
])('defence at Rep $rep, $blade, on a $face', ({ rep, blade, face, blocks, at }) => {
  const field = given(imperial('Ann', 5), imperial('Guard', 7), rebel('Jedi', 15, jedi(rep, blade)));
  field.shoot('Ann', ['Jedi'], [6, ...(face ? [face] : []), ...(blocks ? [] : [2])]);
  const { prompt } = field.game;
  expect(field.get('Jedi').status).toBe(blocks ? 'fighting' : 'out');
  expect(
    prompt
      ? answerOffers(field.paper.state, omniscient)
          .slice(0, -1)
          .map(({ label }) => label)
      : [],
  ).toEqual(at);
});

test('a returned shot can be blocked, and is not returned again', () => {
  const field = given(imperial('Ann', 5, { ...jedi(6), guns: ['laser-pistol'] }), rebel('Jedi', 15, jedi(6)));
  field.shoot('Ann', ['Jedi'], [6, 6]).answer('Ann', [6, 6]);
  expect(field.latest('block-rolled')).toMatchObject([{ blocked: true }]);
  expect(field.game.prompt).toBeNull();
});

describe.each([
  { size: 'tiny', inches: 12, pushRep: 5, hitsAt: 2 },
  { size: 'small', inches: 10, pushRep: 5, hitsAt: 3 },
  { size: 'medium', inches: 6, pushRep: 5, hitsAt: 4 },
  { size: 'large', inches: 4, pushRep: 4, hitsAt: 5 },
  { size: 'very-large', inches: 2, pushRep: 3, hitsAt: 6 },
])('a $size object', ({ size, inches, pushRep, hitsAt }) => {
  const push = (dice: number[], ...more: object[]) =>
    given(imperial('Jedi', 5, jedi(5)), crate(size), ...more).do(
      'force-push',
      'Jedi',
      { target: 'Crate' },
      dice,
    );
  const gone = (field: ReturnType<typeof push>) => Object.values(field.game.objects)[0]!.at.x - 10;

  test(`goes ${inches}″ on two passes at Rep ${pushRep}, a die’s worth on one if light, and nowhere on none`, () => {
    const light = pushRep === 5;
    expect(push([1, 1]).tests[0]?.rep).toBe(pushRep);
    expect([push([1, 1]), push(light ? [1, 6, 3] : [1, 6]), push([6, 6])].map(gone)).toEqual([
      inches,
      light ? 3 : 0,
      0,
    ]);
  });

  test(`fights the first figure that it meets at Rep ${hitsAt}, and passes on`, () => {
    const field = push([1, 1, 1, 1, 1, 6, 6], rebel('First', 11), rebel('Second', 12));
    expect(field.tests.slice(1)).toMatchObject([{ rep: hitsAt, passes: 2 }, { name: 'First' }]);
    expect(field.latest('damage-rolled')).toMatchObject([{ impact: hitsAt - 1 }]);
    expect(gone(field)).toBe(inches);
  });
});

test.each([
  { rep: 5, dice: [1, 1], x: 16 },
  { rep: 4, dice: [1, 6], x: 16 },
  { rep: 5, dice: [1, 6], x: 10 },
  { rep: 4, dice: [6, 6], x: 10 },
])('a Rep 5 Jedi pushes a Rep $rep figure with $dice', ({ rep, dice, x }) => {
  const field = given(imperial('Jedi', 5, jedi(5)), rebel('Bob', 10, { rep }));
  expect(field.do('force-push', 'Jedi', { target: 'Bob' }, dice).get('Bob')).toMatchObject({
    at: at(x),
    prone: x > 10,
  });
});

test.each([
  { dice: [1, 1, 6, 6], x: 16, prone: true },
  { dice: [1, 1, 1, 6], x: 13, prone: false },
  { dice: [1, 6, 1, 6], x: 10, prone: false },
  { dice: [6, 6, 1, 1], x: 10, prone: false },
])('a resisted push between Rep 6 Jedi, with $dice', ({ dice, x, prone }) => {
  const field = given(imperial('Jedi', 5, jedi(6)), rebel('Other', 10, jedi(6)));
  expect(
    field.do('force-push', 'Jedi', { target: 'Other' }).answer('resist', dice).get('Other'),
  ).toMatchObject({ at: at(x), prone });
});

test.each([
  { rep: 5, dice: [1, 1], ends: { at: at(11.6), prone: false } },
  { rep: 5, dice: [1, 6], ends: { at: at(11.6), prone: true, hanging: true } },
  { rep: 5, dice: [6, 6, 2], ends: { at: at(12.5), status: 'out' } },
])('a save at the edge with $dice', ({ rep, dice, ends }) => {
  const field = given(
    imperial('Jedi', 5, jedi(6)),
    rebel('Other', 10, jedi(rep)),
    terrain('pit', [12, 0, 9, 20]),
  );
  expect(
    field
      .do('force-push', 'Jedi', { target: 'Other' })
      .answer('yield', [1, 1, ...dice])
      .get('Other'),
  ).toMatchObject(ends);
});

test('a drop of 2″ is harmless, and a wall stops a push', () => {
  const push = (piece: object) =>
    given(imperial('Jedi', 5, jedi(6)), rebel('Bob', 10), piece)
      .do('force-push', 'Jedi', { target: 'Bob' }, [1, 1])
      .get('Bob');
  expect(push(terrain('pit', [12, 0, 9, 20], { height: -2 }))).toMatchObject({
    at: at(16),
    status: 'fighting',
  });
  expect(push(terrain('wall', [12, 0, 1, 20])).at).toEqual(at(11.6));
});

test('a leap is Rep inches through the air, in place of a move', () => {
  const field = given(imperial('Jedi', 5, jedi(5)), terrain('platform', [7, 0, 9, 20]));
  expect(field.refusal({ type: 'move', figure: 'Jedi', path: [at(8)] })).toBe(
    'Platform is too steep to climb.',
  );
  expect(field.refusal({ type: 'leap', figure: 'Jedi', to: at(9) })).toBe(
    'That is 4″ across and 4″ up, which makes 5.7″, and the most is 5″.',
  );
  field.do('leap', 'Jedi', { to: at(8) });
  expect(field.refusal({ type: 'move', figure: 'Jedi', path: [at(9)] })).toBe('Jedi has no move left.');
});
