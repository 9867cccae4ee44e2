import { describe, expect, test } from 'vitest';
import { odds } from './odds.ts';
import { blade, d, fight, Fight, foe, heavy, hero, pistol, rifle } from './play.testkit.ts';
import type { Band } from './terms.ts';

const shot = { target: 'C', weapon: rifle };

describe('an attack', () => {
  test.each<[Band, number, number]>([
    ['melee', 0, 0],
    ['point-blank', 0, 0],
    ['short', -2, 0],
    ['medium', -5, -2],
    ['long', -10, -5],
    ['unreachable', -10, -5],
  ])('at %s is %i with a pistol or rifle, and %i with a heavy weapon', (band, ranged, big) => {
    const table = fight(band, hero('A'), foe('C'));
    const penalties = [pistol, rifle, heavy].map((weapon) => {
      table.until('A').does('A', 'attack', { target: 'C', weapon }, [2]);
      return table.latest('attack-rolled')[0]!.total - 9;
    });
    expect(penalties).toEqual([ranged, ranged, big]);
    if (band !== 'melee')
      expect(table.until('A').cannot('A', 'attack', { target: 'C', weapon: blade })).toBe(
        'Blade needs Melee with C.',
      );
  });

  test('across a gap counts as the GM says', () => {
    const table = fight('unreachable', hero('A'), foe('C'));
    table.mc({ type: 'set-options', across: 'unreachable' });
    expect(table.cannot('A', 'attack', shot)).toBe('No shot can reach C.');
    table.mc({ type: 'set-options', across: 'short' });
    table.does('A', 'attack', shot, [2]);
    expect(table.modifiers).toEqual({ 'Short range': -2 });
  });

  test('takes the standard action, on one’s own turn, from one’s own seat', () => {
    const table = fight('short', hero('A'), hero('B'), foe('C'));
    expect(table.cannot('B', 'attack', shot)).toBe('It is A’s turn.');
    expect(table.refused('B', { type: 'attack', who: table.id('A'), ...shot })).toBe('not-allowed');
    table.does('A', 'attack', shot, [2]);
    expect(table.cannot('A', 'attack', shot)).toBe(
      'That takes 1 standard action, and A does not have one left.',
    );
  });

  test('always hits on a 20, for double damage, and always misses on a 1', () => {
    const attacks = [{ name: 'Gun', kind: 'pistol', bonus: 30, damage: '1d6+2' } as const];
    const table = fight('short', hero('A', { attacks }), foe('C', { reflex: 99 }), foe('D'));
    table.does('A', 'attack', { target: 'C' }, [20, ...d(6, 3)]);
    table.until('A').does('A', 'attack', { target: 'D' }, [1]);
    expect([table.the('C').hp, table.the('D').hp]).toEqual([30, 40]);
  });

  test.each([
    [false, { 'Shooting into melee': -5 }],
    [true, {}],
  ])('into an ally’s melee, with Precise Shot %s', (preciseShot, expected) => {
    const table = fight('point-blank', hero('A', { preciseShot }), hero('B'), foe('C')).place(
      'B',
      'C',
      'melee',
    );
    table.does('A', 'attack', shot, [2]);
    expect(table.modifiers).toEqual(expected);
  });

  test('meets +5 Reflex from cover, unless two swift actions were spent aiming', () => {
    const table = fight('short', hero('A'), foe('C')).set('C', { cover: true });
    table.does('A', 'aim');
    expect(table.left).toEqual(['standard']);
    table.does('A', 'attack', shot, [2]);
    expect(table.latest('attack-rolled')[0]?.against).toBe(16);
    table.until('A').does('A', 'attack', shot, [2]);
    expect(table.latest('attack-rolled')[0]?.against).toBe(21);
  });

  test('is offered with the odds that its twenty faces give', () => {
    const setUp = () =>
      fight('short', hero('A'), foe('C', { hp: 99 }))
        .set('C', { step: 2 })
        .set('A', { step: 1 });
    const first = setUp();
    const offer = first.paper.offers(first.seat('A')).find(({ intent }) => intent?.weapon === rifle)!;
    const hits = Array.from({ length: 20 }, (_, index) => {
      const table = setUp();
      table.does('A', 'attack', shot, index + 1 >= 10 ? [index + 1, ...d(8, 1, 1, 1)] : [index + 1]);
      return table.the('C').hp < 99;
    });
    expect(offer.odds?.success).toBe(hits.filter(Boolean).length / 20);
  });
});

describe('damage', () => {
  const blow = (table: Fight, ...faces: number[]) =>
    table.does('C', 'attack', { target: 'A', weapon: rifle }, [19, ...d(8, ...faces)]);
  const facing = (stats = {}) => fight('point-blank', foe('C'), hero('A', stats), hero('B'));

  test.each([
    [1, -1],
    [2, -2],
    [3, -5],
    [4, -10],
  ])('at step %i is %i to attacks, defences and checks', (step, penalty) => {
    const table = facing().set('A', { step });
    table.does('C', 'attack', { target: 'A', weapon: rifle }, [1]);
    expect(table.latest('attack-rolled')[0]?.against).toBe(16 + penalty);
    table.until('A').does('A', 'attack', shot, [1]);
    expect(table.modifiers).toEqual({ Condition: penalty });
    table.does('A', 'check', { skill: 'Climb' }, [12]);
    expect(table.latest('check-rolled')[0]?.total).toBe(12 + penalty);
  });

  test('must reach Fortitude plus size, and a fifth step is helpless', () => {
    const large = facing({ size: 5 });
    blow(large, 6, 6, 6);
    expect(large.the('A').step).toBe(0);
    const table = facing().set('A', { step: 4 });
    blow(table, 1, 1, 2);
    table.does('C', 'end-turn');
    expect([table.the('A').step, table.up]).toEqual([5, 'B']);
  });

  test('to 0 knocks out, and kills if it also reached the threshold', () => {
    const [light, hard] = [facing({ hp: 9 }), facing({ hp: 9 })];
    blow(light, 4, 4, 5);
    blow(hard, 4, 5, 5);
    expect([light.the('A').fate, hard.the('A').fate, hard.asked]).toEqual(['unconscious', 'dead', []]);
  });

  test.each([
    ['live', 'unconscious', 1],
    ['pass', 'dead', 2],
  ])('that would kill asks for a Force Point: %s leaves them %s', (option, fate, forcePoints) => {
    const table = facing({ hp: 9, forcePoints: 2 });
    blow(table, 8, 8, 8);
    expect(table.cannot('C', 'end-turn')).toBe('A has a choice to make first.');
    table.answers('A', option);
    expect(table.the('A')).toMatchObject({ fate, forcePoints });
  });

  test('is shaken off a step at a time, for three swift actions that may span turns', () => {
    const table = fight('short', hero('A'), foe('C')).set('A', { step: 3 });
    table.does('A', 'recover', { pay: 3 });
    expect([table.the('A').step, table.left]).toEqual([2, []]);
    table.until('A').does('A', 'recover', { pay: 2 });
    expect([table.the('A').step, table.left]).toEqual([2, ['standard']]);
    table.until('A').does('A', 'recover');
    expect([table.the('A').step, table.left]).toEqual([1, ['standard', 'move']]);
  });

  test.each([
    [8, 30],
    [15, 35],
  ])('a second wind with Constitution %i takes 20 of 40 to %i, once a day', (constitution, hp) => {
    const table = fight('short', hero('A', { constitution }), foe('C')).set('A', { hp: 21 });
    expect(table.cannot('A', 'second-wind')).toBe('A must be at 20 hit points or less.');
    table.set('A', { hp: 20 }).does('A', 'second-wind');
    expect([table.the('A').hp, table.left]).toEqual([hp, ['standard', 'move']]);
    expect(table.set('A', { hp: 5 }).cannot('A', 'second-wind')).toBe('A has had a second wind today.');
    expect(table.set('C', { hp: 5 }).until('C').cannot('C', 'second-wind')).toBe(
      'Only a hero has a second wind.',
    );
    table.mc({ type: 'end-fight' });
    table.mc({ type: 'new-day' });
    expect(table.the('A')).toMatchObject({ hp: 40, winded: false });
  });
});

describe('after an undo', () => {
  test('an attack meets the same dice, with any target and weapon', () => {
    const table = fight('point-blank', hero('A'), foe('C'), foe('D'));
    table.does('A', 'attack', shot, [12, ...d(8, 1, 4, 8)]);
    table.mc({ type: 'undo' });
    table.does('A', 'check', { skill: 'Climb' }, [20]);
    table.does('A', 'attack', { target: 'D', weapon: pistol });
    expect(table.latest('attack-rolled')[0]?.face).toBe(12);
    expect(table.latest('damage-rolled')[0]?.faces).toEqual([1, 3, 6]);
    table.until('A').does('A', 'attack', shot, [2]);
  });

  test('a reopened attack of opportunity, a check and a hard move do too', () => {
    const table = fight('melee', hero('A'), foe('C'));
    table.does('A', 'position', { target: 'C', band: 'point-blank' });
    const twice = (act: (dice?: number[]) => { events: readonly object[] }, dice: number[]) => {
      const first = act(dice).events.filter((event) => 'total' in event);
      table.mc({ type: 'undo' });
      expect(act().events.filter((event) => 'total' in event)).toEqual(first);
    };
    twice((dice) => table.answers('C', 'strike:0', dice), [3]);
    twice((dice) => table.does('A', 'check', { skill: 'Jump' }, dice), [4]);
    twice((dice) => table.hardMove('hurt', ['A'], {}, dice), d(6, 2, 5));
  });

  test('a fight starts in the same order, though its foes are new', () => {
    const table = new Fight([hero('A')]);
    const start = { type: 'start-fight', groups: [{ foe: 'tough', count: 2 }] };
    table.mc(start, [10, 2, 18]);
    table.mc({ type: 'undo' });
    table.mc(start);
    expect(table.order).toEqual(['Tough 2', 'A', 'Tough 1']);
  });

  test('a real die cannot replace one that the table rolled', () => {
    const table = fight('short', hero('A'), foe('C'));
    expect(table.cannot('A', 'attack', { ...shot, face: 20 })).toBe('This table does not use real dice.');
    table.mc({ type: 'settings', realDice: true });
    table.does('A', 'attack', shot, [2]);
    table.mc({ type: 'undo' });
    expect(table.cannot('A', 'attack', { ...shot, face: 20 })).toMatch('it stands');
    table.does('A', 'check', { skill: 'Jump', face: 17 });
    expect(table.latest('check-rolled')).toMatchObject([{ total: 17, realDice: true }]);
  });
});

test.each([
  ['+7 vs 16', 0.6],
  ['7 16 Medium', 0.35],
  ['+7 against Reflex 16 at medium heavy', 0.5],
  ['−3 vs 30', 0.05],
  ['+30 vs 10', 0.95],
  ['+30 dc 10', 1],
])('the odds of %s are %f', (spec, success) => {
  expect(odds(spec).success).toBe(success);
  expect(() => odds(`${spec} maybe`)).toThrow('is not a roll');
});
