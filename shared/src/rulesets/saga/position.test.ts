import { describe, expect, test } from 'vitest';
import { blade, d, fight, foe, hero, pistol } from './play.testkit.ts';
import { shiftCost } from './position.ts';

const out = { target: 'C', band: 'point-blank' };

describe('Position', () => {
  test.each([
    [4, 3, '2 move'],
    [5, 2, '1 move'],
    [10, 2, '1 move'],
    [11, 1, '1 swift'],
  ])('speed %i pays %i move actions at range, and %s for Melee', (speed, moves, close) => {
    expect(shiftCost(speed, 'long', 'point-blank')).toEqual({ action: 'move', count: moves });
    for (const { count, action } of [
      shiftCost(speed, 'melee', 'point-blank'),
      shiftCost(speed, 'point-blank', 'melee'),
    ])
      expect(`${count} ${action}`).toBe(close);
  });

  test('changes one pair, both ways', () => {
    const table = fight('long', hero('A'), hero('B'), foe('C'), foe('D'));
    table.does('A', 'position', out);
    expect([table.band('C', 'A'), table.band('A', 'D'), table.band('B', 'C')]).toEqual([
      'point-blank',
      'long',
      'long',
    ]);
  });

  test('goes in and out of Melee only by Point Blank, and only with an opponent', () => {
    const table = fight('short', hero('A'), hero('B'), foe('C'));
    expect(table.cannot('A', 'position', { target: 'C', band: 'melee' })).toMatch('through Point Blank');
    expect(table.cannot('A', 'position', { target: 'B', band: 'long' })).toBe('B is not an opponent.');
    expect(table.place('A', 'C', 'melee').cannot('A', 'position', { target: 'C', band: 'short' })).toMatch(
      'through Point Blank',
    );
  });

  test('may be paid a move at a time beside an attack, even if the opponent moves meanwhile', () => {
    const table = fight('long', hero('A'), foe('C'));
    table.does('A', 'position', { ...out, pay: 1 });
    table.does('A', 'attack', { target: 'C', weapon: pistol }, [2]);
    table.until('C').does('C', 'position', { target: 'A', band: 'medium' });
    table.until('A').does('A', 'position', out);
    expect([table.band('A', 'C'), table.left]).toEqual(['point-blank', ['standard', 'swift']]);
  });

  test('loses what was paid when another shift starts, or the opponent gets there first', () => {
    const table = fight('long', hero('A'), foe('C'));
    table.does('A', 'position', { ...out, pay: 1 });
    table.does('A', 'position', { target: 'C', band: 'short' });
    expect([table.band('A', 'C'), table.the('A').shifting?.paid]).toEqual(['long', 1]);
    table.until('C').does('C', 'position', { target: 'A', band: 'short' });
    expect(table.the('A').shifting).toBeNull();
  });

  test('is dearer at half speed', () => {
    const table = fight('point-blank', hero('A'), foe('C')).set('A', { step: 4 });
    table.does('A', 'position', { target: 'C', band: 'melee' });
    expect(table.left).toEqual(['swift']);
  });

  test('is one band at a time where the table says so', () => {
    const table = fight('long', hero('A'), foe('C'));
    table.mc({ type: 'set-options', oneBand: true });
    expect(table.cannot('A', 'position', { target: 'C', band: 'short' })).toMatch('one band at a time');
    table.does('A', 'position', { target: 'C', band: 'medium' });
    expect(table.band('A', 'C')).toBe('medium');
  });

  test('leaves Unreachable only for a flyer', () => {
    const table = fight('unreachable', hero('A'), hero('B', { flyer: true }), foe('C'));
    expect(table.cannot('A', 'position', out)).toBe('Only a flyer can cross that gap.');
    table.until('B').does('B', 'position', out);
    expect(table.band('B', 'C')).toBe('point-blank');
  });

  test('two flying vehicles are never Unreachable', () => {
    const ship = { flyer: true, vehicle: true };
    const table = fight('unreachable', hero('A', ship), hero('B'), foe('C', ship));
    expect([table.band('A', 'C'), table.band('B', 'C')]).toEqual(['long', 'unreachable']);
    expect(table.refusal(() => table.place('A', 'C', 'unreachable'))).toBe('not-allowed');
  });
});

describe('Flank', () => {
  const flanking = () => {
    const table = fight('point-blank', hero('A'), hero('B'), foe('C'), foe('D'), foe('E')).place(
      'B',
      'C',
      'melee',
    );
    table.place('A', 'D', 'melee').place('A', 'E', 'melee').does('A', 'flank', { target: 'C' });
    return table;
  };
  const flanked = () => {
    const table = flanking();
    for (const name of ['D', 'E']) table.answers(name, 'pass');
    return table;
  };

  test('asks each other opponent in turn, and then leaves them at Point Blank', () => {
    const table = flanking();
    expect([table.asked, table.band('A', 'C')]).toEqual([['D'], 'point-blank']);
    table.answers('D', 'strike:0', [2]);
    expect(table.asked).toEqual(['E']);
    table.answers('E', 'pass');
    expect(['C', 'D', 'E'].map((name) => table.band('A', name))).toEqual([
      'melee',
      'point-blank',
      'point-blank',
    ]);
  });

  test('gives both flankers +2, in melee only', () => {
    const table = flanked();
    table.does('A', 'attack', { target: 'C', weapon: pistol }, [2]);
    expect(table.modifiers).toEqual({ 'Shooting into melee': -5 });
    table.until('B').does('B', 'attack', { target: 'C', weapon: blade }, [2]);
    expect(table.modifiers).toEqual({ Flanking: 2 });
  });

  test('ends when an ally leaves Melee or goes down', () => {
    expect(flanked().state.game.flanks).toHaveLength(1);
    expect(flanked().place('B', 'C', 'point-blank').state.game.flanks).toEqual([]);
    expect(flanked().set('B', { hp: 0 }).state.game.flanks).toEqual([]);
  });

  test('cannot be avoided by someone who is not flanked', () => {
    const table = fight('melee', foe('C'), hero('A'), hero('B'));
    expect(table.cannot('C', 'avoid-flank', { keep: table.id('A') })).toBe('C is not flanked by A.');
  });
});

describe('an attack of opportunity', () => {
  const leaving = (stats = {}, mover = {}) => {
    const table = fight('melee', hero('A', mover), hero('B'), foe('C', stats));
    table.does('A', 'position', out);
    return table;
  };

  test('is made with a melee weapon or a pistol, and holds up the turn', () => {
    const table = leaving();
    const offered = table.paper.offers(table.seat('MC')).filter(({ group }) => group === 'answer');
    expect(offered.map(({ label }) => label)).toEqual([
      'Attack with Blade',
      'Attack with Pistol',
      'Let them go',
    ]);
    expect(table.cannot('A', 'end-turn')).toBe('C has a choice to make first.');
    expect(table.refused('A', table.answer('C', 'pass'))).toBe('not-allowed');
    expect(leaving({ attacks: [{ name: 'Rifle', kind: 'rifle', bonus: 1, damage: '3d8' }] }).asked).toEqual(
      [],
    );
  });

  test('comes once a round, and a pass does not use it up', () => {
    const passed = leaving();
    passed.answers('C', 'pass');
    passed.until('B').does('B', 'position', out);
    expect(passed.asked).toEqual(['C']);

    const table = leaving();
    table.answers('C', 'strike:0', [2]);
    table.until('B').does('B', 'position', out);
    expect(table.asked).toEqual([]);
    table.place('B', 'C', 'melee').until('B').does('B', 'position', out);
    expect(table.asked).toEqual(['C']);
  });

  test('that brings the mover down stops the shift, and the turn passes', () => {
    const table = leaving({}, { hp: 5 });
    table.answers('C', 'strike:0', [15, ...d(6, 3, 3)]);
    expect([table.the('A').fate, table.band('A', 'C'), table.up]).toEqual(['unconscious', 'melee', 'B']);
  });

  test('cannot be taken twice by a doubled tap', () => {
    const table = leaving();
    const tap = table.answer('C', 'strike:0');
    table.mc(tap, [2]);
    expect(table.refused('MC', tap)).toBe('stale-prompt');
  });

  test('lapses if the GM knocks its owner out, and the shift goes on', () => {
    const table = fight('melee', hero('A'), foe('C'), foe('D'));
    table.does('A', 'position', out);
    table.set('C', { hp: 0 });
    expect([table.asked, table.band('A', 'C')]).toEqual([[], 'point-blank']);
  });
});
