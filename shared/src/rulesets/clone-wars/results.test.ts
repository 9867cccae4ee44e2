import { describe, expect, test } from 'vitest';
import { droid, given, jedi, ship, threat, trooper } from './play.testkit.ts';

describe('Fight the Clankers', () => {
  test.each([
    ['minion', [2, 3], 5],
    ['minor', [4], 6],
    ['moderate', [], 9],
  ] as const)('against ten of rank %s, dice %j leave %i', (rank, dice, left) => {
    const game = given(jedi('Ana'), threat('Foes', rank, { count: 10 }));
    game.roll('Ana', 'fight', 10);
    expect(game.options('Ana')).toEqual(['destroy:Foes']);
    game.pick('Ana', 'destroy:Foes', [...dice]);
    expect(game.left('Foes')).toBe(left);
  });

  test('kills stop at the group’s count', () => {
    const game = given(
      jedi('Ana'),
      threat('B1', 'minion', { count: 3 }),
      threat('Pirates', 'minion', { count: 3 }),
    );
    game.roll('Ana', 'fight', 10);
    game.pick('Ana', 'destroy:B1', [6, 6]);
    expect(game.latest('threat-hit')).toMatchObject([{ destroyed: 3, left: 0 }]);
    expect(game.left('Pirates')).toBe(3);
  });

  test('with no enemy on the table it reports the number, and bystanders are safe', () => {
    const game = given(jedi('Ana'), threat('Elder', 'npc'));
    expect(game.refusal(() => game.roll('Ana', 'fight', [], { target: 'Elder' }))).toBe('bad-target');
    game.roll('Ana', 'fight', 10);
    game.pick('Ana', 'destroy:minions', [4, 5]);
    expect(game.latest('threat-hit')).toMatchObject([{ threat: null, destroyed: 9 }]);
    expect(game.left('Elder')).toBe(1);
  });

  test('an aimed Fight lands on its target, or elsewhere once that has gone', () => {
    const game = given(jedi('Ana'), threat('B1', 'minion'), threat('Tank', 'moderate'));
    game.roll('Ana', 'fight', 10, { target: 'Tank' });
    expect(game.options('Ana')).toEqual(['destroy:Tank']);
    game.mc({ type: 'remove-threat', threat: 'Tank' });
    expect(game.options('Ana')).toEqual(['destroy:B1']);
  });

  test('each condition on a major threat gives its causer +1 on any roll aimed there, until it ends', () => {
    const game = given(jedi('Ana'), trooper('Rex'), threat('Vex', 'major', { nature: 'sith' }));
    const aim = { target: 'Vex' };
    for (const condition of ['angry', 'unarmed']) {
      game.roll('Ana', 'fight', 10, aim);
      game.pick('Ana', `mark:Vex:${condition}`);
    }
    expect(game.modifiers('Ana', 'negotiate', aim)).toEqual([
      '+0 Charisma',
      '+1 Vex: Angry',
      '+1 Vex: Unarmed',
    ]);
    expect(game.modifiers('Ana', 'fight')).toEqual(['+1 Fighting']);
    expect(game.modifiers('Rex', 'fight', aim)).toEqual(['+2 Fighting']);
    game.mc({ type: 'correct-threat', threat: 'Vex', conditions: ['unarmed'] });
    expect(game.roll('Ana', 'fight', [4, 4], aim).total).toBe(10);
    expect(game.options('Ana')).toEqual(['mark:Vex:angry', 'mark:Vex:injured']);
  });

  test('a major threat with every condition still stands', () => {
    const game = given(jedi('Ana'), threat('Vex', 'major'));
    game.mc({ type: 'correct-threat', threat: 'Vex', conditions: ['angry', 'injured', 'unarmed'] });
    game.roll('Ana', 'fight', 10);
    game.pick('Ana', 'press');
    expect(game.left('Vex')).toBe(1);
  });

  test.each([
    ['it flies', true, []],
    ['the hero does', false, ['Ana']],
  ])('a major threat’s ship can be hit when %s', (_, flying, crew) => {
    const game = given(jedi('Ana'), ship('Comet', crew), threat('Vex', 'major', { flying }));
    game.roll('Ana', 'fight', 10);
    game.pick('Ana', 'mark:Vex:shields-down');
    expect(game.modifiers('Ana', 'fight', { target: 'Vex' })).toContain('+1 Vex: Shields down');
  });
});

test.each([
  ['fix', ['open-door', 'shut-down', 'learn', 'gadget', 'invent']],
  ['stunt', ['edge', 'seize', 'sneak', 'foil']],
  ['negotiate', ['allies', 'enemies']],
  ['read', ['insight', 'aid', 'hinder']],
] as const)('with nothing to mend, %s offers %j, and each goes in the story', (move, results) => {
  for (const result of results) {
    const game = given(trooper('Rex'));
    game.roll('Rex', move, 10);
    expect(game.options('Rex')).toEqual(results);
    game.pick('Rex', result, [], { text: 'By the old vent' });
    expect(game.latest('result-chosen')).toMatchObject([{ result, text: 'By the old vent' }]);
    expect(JSON.stringify(game.seenBy('Rex').feed.at(-1))).toContain('By the old vent');
    expect(game.hero('Rex').items).toEqual(
      result === 'gadget' || result === 'invent' ? ['By the old vent'] : [],
    );
  }
});

test('Fix Something repairs one condition of the ship that they are aboard', () => {
  const game = given(
    droid('Bolt'),
    ship('Comet', ['Bolt'], 'guns-jammed', 'shields-down'),
    ship('Dart', [], 'guns-jammed'),
  );
  game.roll('Bolt', 'fix', 10);
  expect(game.options('Bolt')).not.toContain('repair:Dart:guns-jammed');
  game.pick('Bolt', 'repair:Comet:guns-jammed');
  expect(game.ship('Comet')?.conditions).toEqual(['shields-down']);
});

describe('Pull a Stunt', () => {
  test('the edge is +1 on the next roll only', () => {
    const game = given(jedi('Ana'));
    game.roll('Ana', 'stunt', 10);
    game.pick('Ana', 'edge');
    expect(game.roll('Ana', 'negotiate', [1, 1]).total).toBe(3);
    expect(game.roll('Ana', 'negotiate', [1, 1]).total).toBe(2);
  });

  test('Unarmed ends only if the success is spent on a weapon', () => {
    const game = given(jedi('Ana', { conditions: ['unarmed'] }), ship('Comet', ['Ana']));
    game.roll('Ana', 'stunt', 10);
    game.pick('Ana', 'pilot');
    expect(game.hero('Ana').conditions).toEqual(['unarmed']);
    game.roll('Ana', 'stunt', 10);
    game.pick('Ana', 'weapon:Ana');
    expect(game.hero('Ana').conditions).toEqual([]);
  });
});

describe('Negotiate', () => {
  const troubled = jedi('Ana', { conditions: ['angry', 'tempted'] });

  test.each([
    ['calm', 'tempted'],
    ['counsel', 'angry'],
  ])('a friend’s %s leaves them only %s', (result, left) => {
    const game = given(troubled, droid('Bolt'));
    game.roll('Bolt', 'negotiate', 10, { target: 'Ana' });
    game.pick('Bolt', `${result}:Ana`);
    expect(game.hero('Ana').conditions).toEqual([left]);
  });

  test('nobody reads, calms or counsels themself', () => {
    const game = given(troubled);
    for (const move of ['read', 'negotiate'] as const) {
      expect(game.refusal(() => game.roll('Ana', move, [], { target: 'Ana' }))).toBe('bad-target');
    }
    game.roll('Ana', 'negotiate', 10);
    expect(game.options('Ana')).toEqual(['allies', 'enemies']);
  });

  test('a roll aimed at an enemy wins over only enemies', () => {
    const game = given(troubled, droid('Bolt'), threat('Vex', 'major'));
    game.roll('Bolt', 'negotiate', 10, { target: 'Vex' });
    expect(game.options('Bolt')).toEqual(['enemies']);
  });
});

describe('Read a Person', () => {
  test('a friend is read on the reader’s bonds that name them, plus forwards', () => {
    const game = given(droid('Bolt', { conditions: ['angry'] }), jedi('Ana'), trooper('Rex'));
    game.as('Bolt', { type: 'write-bond', hero: 'Bolt', index: 0, friend: 'Ana' });
    game.as('Rex', { type: 'write-bond', hero: 'Rex', index: 0, friend: 'Bolt' });
    expect(game.modifiers('Bolt', 'read', { target: 'Rex' })).toEqual(['+0 Bonds']);
    game.correct('Bolt', { addForward: 1 });
    game.as('Bolt', { type: 'use-move', hero: 'Bolt', move: 'hidden-talents' });
    expect(game.modifiers('Bolt', 'read', { target: 'Ana' })).toEqual(['+1 Bonds', '+1 The MC']);
  });

  test('hindering a friend is −1 on their next roll', () => {
    const game = given(jedi('Ana'), trooper('Rex'));
    game.roll('Rex', 'read', 10, { target: 'Ana' });
    game.pick('Rex', 'hinder');
    expect(game.roll('Ana', 'negotiate', [2, 2]).total).toBe(3);
    expect(game.roll('Ana', 'negotiate', [2, 2]).total).toBe(4);
  });

  test('the help-or-resist forward is a switch until it is used', () => {
    const game = given(jedi('Ana'), trooper('Rex'));
    game.roll('Ana', 'read', 10, { target: 'Rex' });
    game.pick('Ana', 'insight');
    const boosts = game.hero('Ana').forwards.map(({ id }) => id);
    expect(game.roll('Ana', 'negotiate', [2, 2]).total).toBe(4);
    expect(game.roll('Ana', 'negotiate', [2, 2], { boosts: [...boosts, ...boosts] }).total).toBe(5);
    expect(game.refusal(() => game.roll('Ana', 'negotiate', [], { boosts }))).toBe('not-found');
  });

  test.each(['aid', 'hinder'])('an NPC is read with Charisma, and %s becomes a note', (result) => {
    const game = given(droid('Bolt'), threat('Elder', 'npc'));
    expect(game.roll('Bolt', 'read', [4, 4], { target: 'Elder' }).total).toBe(10);
    game.pick('Bolt', result);
    expect(game.threat('Elder')?.notes).toEqual([`Bolt ${result}s Elder`]);
  });
});
