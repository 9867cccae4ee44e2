import { need } from '../../engine/records.ts';
import { presentOn } from '../../story/book/present.ts';
import type { BookRules } from '../../table/ruleset.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import type { SentIntent } from './intents.ts';
import { figureLook } from './look.ts';
import { dismiss } from './rules/muster.ts';
import { reenlist } from './rules/recruiting.ts';
import { stageSetup } from './stage.ts';

export const book: BookRules<Game, GameEvent> = {
  // People command sides here, so every figure is someone to meet.
  present: (view) => presentOn(stageSetup, view, () => true),
  newcomer: ({ name, foe }): SentIntent => ({
    type: 'make-figure',
    build: { name, side: foe ? 'imperial' : 'rebel', rep: 4, guns: ['laser-pistol'] },
  }),
  newcomerLook: (name) => figureLook({ name, look: 'soldier' }),
  bringBack(tx, earlier, id, name) {
    const fled = tx.state.game.figures[id];
    if (fled) dismiss(tx, fled);
    reenlist(tx, { ...need(earlier.figures, id), name });
  },
};
