import { need } from '../../engine/records.ts';
import { presentOn } from '../../story/book/present.ts';
import { unnumbered } from '../../table/looks/state.ts';
import type { BookRules } from '../../table/ruleset.ts';
import type { GameEvent } from './events.ts';
import { isUp, type Game } from './game.ts';
import type { SentIntent } from './intents.ts';
import { blockLook } from './look.ts';
import { readyFoes } from './ready.ts';
import { bringIn } from './rules/roster.ts';
import { stageSetup } from './stage.ts';

export const book: BookRules<Game, GameEvent> = {
  present: (view) => presentOn(stageSetup, view),
  newcomer: ({ name, ship, foe }): SentIntent => ({
    type: 'add-combatants',
    block: {
      ...need(readyFoes, ship ? 'swoop' : 'tough'),
      name,
      about: '',
      ...(!ship && { look: 'scout' }),
      ...(!ship && !foe && { attacks: [] }),
    },
    side: foe ? 'foes' : 'heroes',
  }),
  newcomerLook: (name) => blockLook({ name, about: '', look: 'scout', vehicle: false, attacks: [] }),
  bringBack(tx, earlier, id, name) {
    const was = need(earlier.combatants, id);
    const { block, side, hp, step, forcePoints } = was;
    const count = Object.values(earlier.combatants).filter(
      (other) => unnumbered(other.block.name) === unnumbered(block.name),
    ).length;
    const [who] = bringIn(tx, { block: { ...block, name }, side, count, band: null });
    const worn = hp < block.hp || step > 0 || forcePoints !== block.forcePoints;
    if (who && count === 1 && isUp(was) && worn)
      tx.emit({ type: 'combatant-corrected', who, values: { hp, step, forcePoints } });
  },
};
