import { drawAndErase } from './map.testkit.ts';
import type { Cases, Script } from './script.testkit.ts';

const figure = '@Ana';

/** A Jedi with no bennies, so that no roll stops to ask. */
function jedi(table: Script, status: object = {}): void {
  table.offered('Ana', 'create-hero', { name: 'Ana' });
  table.mc({ type: 'correct', figure, bennies: 0, ...status });
}

function foe(table: Script, name: string, block: object = {}, more: object = {}): void {
  table.mc({
    type: 'add-foes',
    block: { name, traits: ['Shooting d6'], weapons: ['blaster'], ...block },
    ...more,
  });
}

export const savage: Cases = {
  'the GM draws a map'(table) {
    table.mc({ type: 'set-rules', map: true });
    drawAndErase(table);
  },

  'a hero is asked to roll, declines, and is asked again'(table) {
    jedi(table);
    table.mc({ type: 'call-roll', trait: 'Guts', modifier: -2, text: 'Something growls' });
    table.pick('Ana', 'pass');
    table.offered('MC', 'call-roll');
    table.pick('Ana', 'roll');
  },

  'a shot rebounds from a lightsaber'(table) {
    foe(
      table,
      'Knight',
      { traits: ['Fighting d12'], edges: ['jedi', 'lightsaber-defense'], weapons: ['lightsaber'] },
      { side: 'heroes', distance: 0 },
    );
    foe(table, 'Gun');
    table.mc({ type: 'defend', figure: '@Knight' }, [7]);
    table.mc({ type: 'attack', figure: '@Gun', target: '@Knight' }, [1]);
  },

  'a hero gives in, and falls'(table) {
    jedi(table, { taint: 3 });
    table.offered('Ana', 'cast', {}, [2, 1]);
    table.pick('Ana', 'give-in');
  },

  'a fighter takes a critical hit'(table) {
    jedi(table);
    table.mc({ type: 'add-foes', foe: 'patrol-fighter', side: 'heroes' });
    table.as('Ana', { type: 'board', figure, vehicle: '@Patrol Fighter' });
    table.mc({
      type: 'correct',
      figure: '@Patrol Fighter',
      shields: table.game.figures[table.id('Patrol Fighter')].shields.map(() => 0),
    });
    table.mc({ type: 'damage', figure: '@Patrol Fighter', damage: '1d4+60', heavy: true });
  },

  'a droideka has its turn'(table) {
    jedi(table);
    table.mc({ type: 'add-foes', foe: 'droideka' });
    table.mc({ type: 'start-fight' }, [1, 50]);
  },

  'an ambush, and the rest after it'(table) {
    jedi(table);
    foe(table, 'Lurker', {}, { hidden: true });
    table.offered('MC', 'reveal');
    table.mc({ type: 'set-rules', map: true });
    table.mc({ type: 'start-fight' }, [50, 1]);
    table.as('Ana', { type: 'run', figure });
    table.as('Ana', { type: 'end-turn', figure });
    table.mc({ type: 'end-turn', figure: '@Lurker' }, [50, 1]);
    table.as('Ana', { type: 'hold', figure });
    table.mc({ type: 'correct', figure, shaken: true, wounds: 1, bennies: 1 });
    table.mc({ type: 'end-fight' });
    table.mc({ type: 'correct', figure, shaken: false, raging: true });
    table.mc({ type: 'pass-time' });
    table.mc({ type: 'deal-bennies' });
    table.as('Ana', { type: 'retire', figure });
  },

  'a hero advances, reloads and keeps a power up'(table) {
    jedi(table, { xp: 5 });
    table.mc({ type: 'spotlight', character: figure });
    table.offered('Ana', 'advance');
    table.as('Ana', { type: 'equip', figure, weapons: ['blaster'] });
    table.mc({ type: 'correct', figure, ammo: [0] });
    table.offered('Ana', 'reload');
    table.offered('Ana', 'cast', {}, [5]);
  },

  'a Joker is dealt, and the deck is shuffled'(table) {
    jedi(table);
    foe(table, 'Gun');
    table.mc({ type: 'start-fight' }, [54, 1]);
    table.as('Ana', { type: 'end-turn', figure });
    table.mc({ type: 'end-turn', figure: '@Gun' });
  },

  'a dark power fails at the brink, and so does the Spirit roll'(table) {
    jedi(table, { taint: 3, xp: 10 });
    const advance = { kind: 'edge', edge: 'new-power', powers: ['lower-trait'] };
    table.as('Ana', { type: 'advance', figure, advance });
    foe(table, 'Gun', {}, { distance: 2 });
    table.as('Ana', { type: 'cast', figure, power: 'lower-trait', target: '@Gun', trait: 'fighting' }, [2]);
    table.mc({ type: 'correct', figure, bennies: 1 });
    table.pick('Ana', 'resist', [2]);
  },

  'a far foe is closed on, and its droids lose their link'(table) {
    jedi(table);
    foe(table, 'Gun', {}, { distance: 40 });
    table.mc({ type: 'add-foes', foe: 'battle-droid-v1', count: 4, distance: 50 });
    table.as('Ana', { type: 'attack', figure, target: '@Gun', weapon: null });
    table.pick('MC', 'arrive');
  },
};
