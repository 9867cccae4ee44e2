import { describe, expect, test } from 'vitest';
import { totalOf } from '../../engine/modifier.ts';
import type { Condition } from './terms.ts';
import { droid, given, jedi, ship, trooper } from './play.testkit.ts';

test.each<[Condition[], number[]]>([
  // Agility, Charisma, Fighting, Technical, Force
  [[], [1, 0, 1, -1, 3]],
  [['angry'], [1, -1, 1, -2, 2]],
  [['injured'], [0, 0, 0, -1, 3]],
  [['unarmed'], [1, 0, 0, -1, 3]],
  [['tempted'], [1, 0, 1, -1, 4]],
  [
    ['angry', 'injured', 'unarmed', 'tempted'],
    [0, -1, -1, -2, 3],
  ],
])('a Jedi who holds %j rolls at %j', (conditions, totals) => {
  const game = given(jedi('Ana', { conditions }));
  const moves = ['stunt', 'negotiate', 'fight', 'fix', 'read'] as const;
  expect(moves.map((move) => totalOf(game.plan('Ana', move).modifiers))).toEqual(totals);
});

test('a condition is held or not', () => {
  const game = given(jedi('Ana', { conditions: ['injured'] }));
  game.hardMove('hurt', ['Ana']);
  expect(game.modifiers('Ana', 'fight')).toEqual(['+1 Fighting', '−1 Injured']);
});

test('a short break ends Angry, medical help ends Injured, and neither ends anything else', () => {
  const game = given(
    jedi('Ana', { conditions: ['angry', 'injured', 'unarmed', 'tempted'] }),
    droid('Bolt', { conditions: ['injured'] }),
  );
  game.mc({ type: 'take-break' });
  expect(game.hero('Ana').conditions.toSorted()).toEqual(['injured', 'tempted', 'unarmed']);
  game.mc({ type: 'heal', heroes: ['Ana'] });
  expect(game.hero('Ana').conditions.toSorted()).toEqual(['tempted', 'unarmed']);
  expect(game.hero('Bolt').conditions).toEqual(['injured']);
});

test('the MC can grant an NPC’s counsel', () => {
  const game = given(jedi('Ana', { conditions: ['tempted'] }));
  game.correct('Ana', { conditions: [] });
  expect(game.hero('Ana').conditions).toEqual([]);
});

describe('ships', () => {
  test('jammed guns stop a Fight from that ship only', () => {
    const game = given(
      jedi('Ana'),
      trooper('Rex'),
      ship('Comet', ['Ana'], 'guns-jammed'),
      ship('Dart', ['Rex']),
    );
    expect(game.refusal(() => game.roll('Ana', 'fight', []))).toBe('guns-jammed');
    expect(game.roll('Rex', 'fight', 10).roll.attempt.piloting).toBe(true);
    expect(game.roll('Ana', 'fight', 10, { piloting: false }).roll.attempt.piloting).toBe(false);
  });

  test('nobody fights from a ship that they are not aboard', () => {
    const game = given(jedi('Ana'), ship('Comet', []));
    expect(game.refusal(() => game.roll('Ana', 'fight', [], { piloting: true }))).toBe('no-ship');
  });

  test('a broken hyperdrive stops a jump until it is repaired', () => {
    const game = given(droid('Bolt'), jedi('Ana'), ship('Comet', ['Bolt'], 'hyperdrive-broken'));
    const jump = { type: 'jump', ship: 'Comet' };
    expect(game.refused('Bolt', jump)).toBe('hyperdrive-broken');
    expect(game.refused('MC', jump)).toBe('hyperdrive-broken');
    game.roll('Bolt', 'fix', 10);
    game.pick('Bolt', 'repair:Comet:hyperdrive-broken');
    expect(game.refused('Ana', jump)).toBe('not-allowed');
    game.as('Bolt', jump);
    expect(game.latest('ship-jumped')).toHaveLength(1);
  });

  test('a hero is aboard at most one ship', () => {
    const game = given(jedi('Ana'), ship('Comet', ['Ana'], 'shields-down'), ship('Dart', []));
    game.as('Ana', { type: 'board', hero: 'Ana', ship: 'Dart' });
    game.oweCost('Ana');
    game.pick('Ana', 'guns-jammed');
    expect(game.ship('Dart')?.conditions).toEqual(['guns-jammed']);
    expect(game.ship('Comet')).toMatchObject({ lost: false, conditions: ['shields-down'] });
  });
});

describe('with the shields down', () => {
  const crewed = () =>
    given(jedi('Ana'), trooper('Rex'), droid('Bolt'), ship('Comet', ['Ana', 'Rex'], 'shields-down'));

  test('the crew are warned before they roll', () => {
    const game = crewed();
    const fight = (who: string) => game.paper.offers(game.seat(who)).find(({ icon }) => icon === 'fight');
    expect(fight('Ana')?.detail).toMatch(/destroys Comet/);
    expect(fight('Bolt')?.detail).not.toMatch(/Comet/);
  });

  test('a Cost puts the whole crew in lifeboats, and a 10+ does not', () => {
    const game = crewed();
    game.roll('Ana', 'stunt', 10);
    game.pick('Ana', 'pilot');
    expect(game.ship('Comet')?.lost).toBe(false);
    game.oweCost('Ana');
    expect(['Ana', 'Rex', 'Bolt'].map((name) => game.hero(name).inLifeboat)).toEqual([true, true, false]);
    expect(game.refused('Bolt', { type: 'board', hero: 'Bolt', ship: 'Comet' })).toBe('ship-lost');
  });

  test('the ship is the Cost that the MC imposes, once for the whole crew', () => {
    const game = crewed();
    game.hardMove('impose-cost', [], { cost: 'angry' });
    expect(game.latest('ship-lost')).toHaveLength(1);
    expect(['Ana', 'Rex', 'Bolt'].map((name) => game.hero(name).conditions)).toEqual([[], [], ['angry']]);
  });

  test('nobody steps off between the roll and its Cost', () => {
    const game = crewed();
    game.roll('Ana', 'stunt', 8);
    expect(game.refused('Ana', { type: 'board', hero: 'Ana', ship: null })).toBe('cannot-move');
  });

  test('a Cost that was already open becomes the ship', () => {
    const game = given(jedi('Ana'), trooper('Rex'), ship('Comet', ['Ana', 'Rex']));
    game.oweCost('Ana');
    game.oweCost('Rex');
    game.pick('Rex', 'shields-down');
    expect(game.options('Ana')).toEqual(['lose-ship']);
    game.pick('Ana', 'lose-ship');
    expect(game.ship('Comet')?.lost).toBe(true);
  });

  test('a Cost that the MC returns to the player becomes the ship too', () => {
    const game = given(jedi('Ana'), ship('Comet', ['Ana']));
    game.oweCost('Ana');
    game.pick('Ana', 'other');
    game.mc({ type: 'correct-ship', ship: 'Comet', conditions: ['shields-down'] });
    game.mc(game.answer('Ana', 'cancel'));
    expect(game.options('Ana')).toEqual(['lose-ship']);
  });

  test('one move cannot both drop the shields and destroy the ship', () => {
    const game = given(jedi('Ana'), trooper('Rex'), ship('Comet', ['Ana', 'Rex']));
    game.hardMove('impose-cost', [], { cost: 'shields-down' });
    expect(game.ship('Comet')).toMatchObject({ lost: false, conditions: ['shields-down'] });
  });
});
