import { describe, expect, test } from 'vitest';
import { attacksOn } from './offers/attacks.ts';
import { figureOffers } from './offers/figure.ts';
import { at, Field, given, imperial, rebel, terrain } from './play.testkit.ts';

const jedi = { jedi: true, blade: 'lightsabre', guns: [] };
const caught = (field: Field) =>
  field.latest('blast-laid').flatMap((blast) => blast.caught.map((id) => field.game.figures[id]!.name));

describe('a detonator', () => {
  const thrower = imperial('Ann', 5, { gear: ['detonators'] });

  test('names the friends that a short throw would catch, and asks twice', () => {
    const field = given(thrower, imperial('Pal', 7, { y: 11 }), rebel('Bob', 11));
    const offer = field.offer('imperial', 'Throw a detonator at Bob');
    expect(offer).toMatchObject({
      detail: '44% to catch Bob. 44% to fall short and catch your own Pal.',
      drastic: true,
    });
    field.act(offer.intent!, [1, 6, 6]);
    expect(caught(field)).toEqual(['Pal']);
  });

  test('counts the thrower as a friend', () => {
    const { detail } = given(thrower, rebel('Bob', 9)).offer('imperial', 'Throw');
    expect(detail).toBe('44% to catch Bob. 44% to fall short and catch your own Ann.');
  });

  test('is no risk in a hand that cannot fall short', () => {
    const field = given(imperial('Ann', 5, { gear: ['detonators'], rep: 6 }), rebel('Bob', 9));
    expect(field.offer('imperial', 'Throw')).toMatchObject({ detail: '100% to catch Bob.', drastic: false });
  });
});

test('flames name the friends in their way', () => {
  const field = given(imperial('Ann', 5, { gear: ['flamethrower'] }), imperial('Pal', 7), rebel('Bob', 10));
  expect(field.offer('imperial', 'Flame Bob')).toMatchObject({
    detail: 'Catches your own Pal and Bob.',
    drastic: true,
  });
});

describe('a push says', () => {
  test.each([
    [[], 'up to 6″ straight back. Nobody is in the way.', false],
    [[rebel('Cal', 13)], 'In the way: Cal.', false],
    [[imperial('Pal', 13)], 'In the way: your own Pal.', true],
    [
      [terrain('wall', [12, 5, 1, 10]), rebel('Cal', 14)],
      'up to 1.6″ straight back. Wall stops it there. Nobody is in the way.',
      false,
    ],
    [[terrain('pit', [12, 5, 4, 10])], 'and over a drop of 8″', false],
  ])('what it will meet (%#)', (beyond, words, drastic) => {
    const field = given(imperial('Ann', 5, { ...jedi, rep: 5 }), rebel('Bob', 10), ...beyond);
    expect(field.offer('imperial', 'Push Bob')).toMatchObject({
      detail: expect.stringContaining(words),
      drastic,
    });
  });

  test('what resisting is worth', () => {
    const field = given(
      imperial('Ann', 5, { ...jedi, rep: 6 }),
      rebel('Bob', 10, jedi),
      terrain('pit', [12, 5, 4, 10]),
    );
    field.do('force-push', 'Ann', { target: 'Bob' });
    expect(
      field.paper
        .offers(field.seats.rebel)
        .filter(({ prompt }) => prompt)
        .map(({ detail }) => detail),
    ).toEqual([
      '42% to be thrown back, toward a drop of 8″.',
      '100% to be thrown back, toward a drop of 8″.',
    ]);
  });
});

test('“Send it back?” puts the best enemy first, and friends last with a warning', () => {
  const field = given(
    imperial('Darth Vader', 3, { y: 12 }),
    imperial('Ann', 5, { guns: ['laser-pistol'] }),
    rebel('Pal', 12),
    rebel('Obi-Wan Kenobi', 10),
  ).shoot('Ann', ['Obi-Wan Kenobi'], [6, 1]);
  const answers = field.paper.offers(field.seats.rebel).filter(({ prompt }) => prompt);
  expect(answers.map(({ label, detail }) => [label, detail])).toEqual([
    ['At Ann', '67% to hit.'],
    ['At Darth Vader', '67% to hit, 0% to get past the Jedi.'],
    ['Let it go', undefined],
    ['At your own Pal', 'A friend! 67% to hit.'],
  ]);
});

test('a leader under fire is told who will follow, and where ducking leads', () => {
  const field = given(imperial('Ann', 5), rebel('Princess Leia', 20), rebel('Pal', 20, { y: 11 }));
  field.shoot('Ann', ['Princess Leia', 'Pal'], [2, 2]);
  expect(
    ['Stand firm', 'Duck', 'Let the dice', 'Run'].map((label) => field.offer('rebel', label).detail),
  ).toEqual([
    'Cannot fire back. Ann is 15″ away. The Laser pistol reaches 12″. Pal will do the same.',
    'No cover is near, so lies flat. Pal will do the same.',
    '11% to run from the battle. Pal will do the same.',
    'Princess Leia leaves the battle. Pal will do the same.',
  ]);
});

test('a rally states its risk, and one that cannot work asks twice', () => {
  const field = given(imperial('Ann', 5), imperial('Greedo', 6, { y: 12 }), rebel('Bob', 60));
  for (const figure of ['Ann', 'Greedo']) field.do('correct-figure', figure, { hunkered: true });
  expect(field.paper.offers(field.seats.imperial).filter(({ group }) => group === 'rally')).toMatchObject([
    { detail: '44% to recover, 11% to run from the battle.', drastic: false },
    { detail: '0% to recover, 33% to run from the battle.', drastic: true },
  ]);
});

test('a charge counts the test to dare it, and the foe that it will outnumber', () => {
  const field = given(imperial('Ann', 5), imperial('Pal', 11), rebel('Bob', 10));
  expect(field.offer('imperial', 'Charge Bob').detail).toBe(
    '89% to dare. Then 30% to win the melee, 30% to lose it. Bob may fire first.',
  );
  for (const figure of ['Pal', 'Bob']) field.do('correct-figure', figure, { locked: true });
  expect(field.offer('imperial', 'Charge Bob').detail).toBe(
    '89% to dare. Then 44% to win the melee, 19% to lose it.',
  );
});

test('the ready-made moves take the group along when asked to', () => {
  const field = given(imperial('Ann', 5), imperial('Pal', 5, { y: 12 }), rebel('Bob', 60));
  const offers = figureOffers(field.paper.state, field.get('Ann'), true);
  field.act(offers.find(({ group }) => group === 'fast')!.intent!, [6, 6, 6, 6]);
  field.act(offers.find(({ group }) => group === 'advance')!.intent!);
  expect([field.get('Ann').at, field.get('Pal').at]).toEqual([at(13), at(13, 12)]);
});

describe('the reason is given for', () => {
  test('each attack that cannot reach', () => {
    const field = given(
      imperial('Ann', 5, { jedi: true, guns: ['laser-pistol'], gear: ['detonators', 'flamethrower'] }),
      rebel('Bob', 20),
    );
    expect(attacksOn(field.paper.state, field.get('Ann'), field.get('Bob')).map(({ why }) => why)).toEqual([
      'Bob is 15″ away. The Laser pistol reaches 12″.',
      'That is 15″, and the most is 12″.',
      'Bob is too far to charge.',
      'That is 15″, and the most is 6″.',
      'That is 15″, and the most is 6″.',
    ]);
  });

  test('a shot back that is out of range', () => {
    const field = given(imperial('Ann', 5), rebel('Bob', 25, { guns: ['rapid-fire-laser-pistol'] }));
    field.shoot('Ann', ['Bob'], [2, 1, 1]);
    expect(field.told).toContain(
      'Bob cannot fire. Ann is 20″ away. The Rapid-fire laser pistol reaches 12″.',
    );
  });

  test.each([
    ['Bob', [6, 6], 'Bob does not budge. Ann passed neither die.'],
    ['Bob', [1, 6], 'Bob does not budge. It takes 2 passes to push someone whose Rep is as high.'],
    ['Pod', [1, 6], 'Pod does not budge. It takes 2 passes to push something so big.'],
  ])('a push on %s that fails with %j', (target, dice, words) => {
    const pod = { type: 'place-object', name: 'Pod', at: at(7, 14), size: 'large' };
    expect(
      given(imperial('Ann', 5, jedi), rebel('Bob', 10), pod).do('force-push', 'Ann', { target }, dice).told,
    ).toContain(words);
  });

  test('a push that is resisted', () => {
    const field = given(imperial('Ann', 5, jedi), rebel('Bob', 10, jedi)).do('force-push', 'Ann', {
      target: 'Bob',
    });
    expect(field.answer('resist', [1, 1, 1, 1]).told).toContain(
      'Bob holds firm. Ann needed more passes than Bob had.',
    );
  });

  test('a leap that is too high', () => {
    const field = given(imperial('Ann', 5, jedi), rebel('Bob', 60), terrain('platform', [7, 5, 4, 10]));
    expect(field.refusal({ type: 'leap', figure: 'Ann', to: at(8) })).toBe(
      'That is 3″ across and 4″ up, which makes 5″, and the most is 4″.',
    );
  });

  test('a turn that a side, or one group of it, loses', () => {
    const field = new Field(imperial('Ann', 5), rebel('Bob', 60));
    field.act({ type: 'ready' }, [5, 3]);
    expect(field.told.slice(-3)).toEqual([
      'The Imperials cannot act this turn: they rolled 5, and nobody’s Rep is that high.',
      'Reserve cannot act this turn: nobody in that group has Rep 3.',
      'Bob can act.',
    ]);
  });
});
