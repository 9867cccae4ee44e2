import { need } from '../../engine/records.ts';
import { presentOn } from '../../story/book/present.ts';
import { requireRoom } from '../../table/guards.ts';
import type { BookRules } from '../../table/ruleset.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import type { SentIntent } from './intents.ts';
import { launch } from './rules/ships.ts';
import { threatLook } from './look.ts';
import { followerId, stageSetup } from './stage.ts';
import { most } from './terms.ts';

export const book: BookRules<Game, GameEvent> = {
  present: (view) =>
    presentOn(stageSetup, view, ({ id, side, of }) =>
      of ? id === followerId(of, 'padawan') : side !== 'hero',
    ),
  newcomer: ({ name, ship, foe }): SentIntent =>
    ship && !foe
      ? { type: 'add-ship', name }
      : { type: 'add-threat', name, nature: 'other', rank: foe ? 'moderate' : 'npc', flying: ship },
  newcomerLook: (name) => threatLook({ name, nature: 'other' }),
  bringBack(tx, earlier, id, name) {
    const { heroes, ships, threats } = tx.state.game;
    const ship = earlier.ships[id];
    if (ship) {
      requireRoom(ships, most.ships, 'ships');
      const conditions = ship.lost ? [] : ship.conditions;
      return void launch(tx, name, conditions);
    }
    const master = Object.values(heroes).find((hero) => followerId(hero.id, 'padawan') === id);
    if (master?.padawan && !master.retired && !tx.state.table.sittingOut.includes(master.id))
      return tx.emit({
        type: 'padawan-set',
        hero: master.id,
        padawan: { ...master.padawan, state: 'with-them' },
      });
    requireRoom(threats, most.threats, 'threats');
    // A Padawan whose master is away comes as a friend.
    const friend = { rank: 'npc', nature: 'jedi', count: 1, flying: false } as const;
    const was = id.endsWith('/padawan') ? { ...friend, notes: [] } : need(earlier.threats, id);
    // What a hero did to them lasts for one fight.
    tx.emit({ type: 'threat-added', threat: { ...was, id: tx.newId(), name, conditions: [] }, faces: [] });
  },
};
