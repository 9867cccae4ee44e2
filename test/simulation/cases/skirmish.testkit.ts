import { terrainKinds } from '@cantina/shared/map/map.ts';
import { drawAndErase } from './map.testkit.ts';
import type { Cases, Script } from './script.testkit.ts';

const at = (x: number, y = 10) => ({ x, y });
const [figure, target] = ['@Ann', '@Bob'];

/** Ann is Ana's, and goes first. Bob is Ben's, and a spare on each side keeps the battle going. */
function duel(table: Script, ann: object, bob: object = { guns: [] }): void {
  table.as('Ana', { type: 'take-side', side: 'imperial' });
  table.as('Ben', { type: 'take-side', side: 'rebel' });
  table.mc({ type: 'set-board', width: 90, depth: 60 });
  table.mc({ type: 'set-battle', scenario: 'own' });
  table.mc({ type: 'place-object', name: 'Crate', at: at(7, 12), size: 'small' });
  for (const [name, side, place, more] of [
    ['Ann', 'imperial', at(5), ann],
    ['Bob', 'rebel', at(10), bob],
    ['Spare', 'imperial', at(2, 58), { rep: 2, guns: [] }],
    ['Reserve', 'rebel', at(88, 58), { rep: 2, guns: [] }],
  ] as const) {
    const build = { name, side, rep: 5, armour: 'sb', guns: ['laser-carbine'], ...more };
    table.mc({ type: 'make-figure', build, at: place });
    table.mc({ type: 'face', figure: `@${name}`, toward: { ...place, x: side === 'rebel' ? -9 : 99 } });
  }
  table.mc({ type: 'ready' }, [2, 1]);
}

const jedi = { jedi: true, blade: 'lightsabre', guns: [] };
const gear = { gear: ['detonators', 'flamethrower', 'jet-pack'] };

export const skirmish: Cases = {
  'the referee draws a map': drawAndErase,

  'a detonator is thrown'(table) {
    duel(table, gear);
    table.as('Ana', { type: 'throw', figure, at: at(11) }, [1, 2]);
  },

  'a friend stands between a Jedi with every weapon and a foe at the brink'(table) {
    duel(table, { ...gear, jedi: true }, jedi);
    table.mc({ type: 'place', figure: '@Spare', at: at(7, 10.5) });
    const outline = [at(13, 5), at(18, 5), at(18, 15), at(13, 15)];
    table.mc({ type: 'draw-terrain', ...terrainKinds.pit, outline });
    table.as('Ana', { type: 'force-push', figure, target });
  },

  'a Jedi blocks a shot'(table) {
    duel(table, {}, jedi);
    table.mc({ type: 'overrule', figure, target, cover: false });
    table.as('Ana', { type: 'shoot', figure, volleys: [{ gun: 0, targets: [target] }] }, [6, 6, 2, 2]);
  },

  'a Jedi pushes a crate'(table) {
    duel(table, jedi);
    table.as('Ana', { type: 'force-push', figure, target: '@Crate' }, [1, 2]);
  },

  'a figure is put right, and gets back into the fight'(table) {
    duel(table, {});
    table.mc({ type: 'correct-figure', figure, prone: true });
    table.as('Ana', { type: 'stand-up', figure });
    table.mc({ type: 'correct-figure', figure, hunkered: true });
  },

  'a gun runs dry, and the referee calls a draw'(table) {
    duel(table, {});
    table.mc({ type: 'correct-figure', figure, loaded: false });
    table.as('Ana', { type: 'reload', figure });
    table.mc({ type: 'end-battle', winner: null });
  },

  'a Jedi sends a shot back, and closes in'(table) {
    duel(table, { guns: ['laser-pistol'] }, { ...jedi, rep: 6 });
    table.mc({ type: 'spotlight', character: table.paper.rules.cast(table.game)[0]!.id });
    table.as('Ana', { type: 'shoot', figure, volleys: [{ gun: 0, targets: [target] }] }, [6]);
    table.pick('Ben', '');
  },

  'two figures stand toe to toe'(table) {
    duel(table, {});
    table.mc({ type: 'place', figure: target, at: at(6) });
    for (const each of [figure, target]) table.mc({ type: 'correct-figure', figure: each, locked: true });
    table.as('Ana', { type: 'fight', figure, target }, [1, 1, 1, 6, 6, 6, 5]);
  },
};
