import { need } from '../../engine/records.ts';
import { presentOn } from '../../story/book/present.ts';
import { requireRoom } from '../../table/guards.ts';
import type { BookRules } from '../../table/ruleset.ts';
import type { GameEvent } from './events.ts';
import { isBeaten, type Game } from './game.ts';
import type { SentIntent } from './intents.ts';
import { npcLook } from './look.ts';
import { stageSetup } from './stage.ts';
import { most } from './terms.ts';

export const book: BookRules<Game, GameEvent> = {
  present: (view) => presentOn(stageSetup, view),
  newcomer: ({ name, ship, foe }): SentIntent =>
    ship
      ? { type: 'add-npc', name, about: 'A ship', weapon: foe ? 2 : 0, armour: 2 }
      : { type: 'add-npc', name, about: '', ...(foe && { weapon: 2 }) },
  newcomerLook: (name) => npcLook({ name, about: '' }),
  bringBack(tx, earlier, id, name) {
    const { npcs } = tx.state.game;
    // Someone who was only left behind keeps every tie that the heroes have to them.
    const was = npcs[id] ?? need(earlier.npcs, id);
    const npc = { ...was, name, harm: isBeaten(was) ? 0 : was.harm };
    if (id in npcs) return tx.emit({ type: 'npc-changed', npc: { ...npc, away: false } });
    requireRoom(npcs, most.npcs, 'people');
    tx.emit({ type: 'npc-added', npc: { ...npc, id: tx.newId() } });
  },
};
