import { need } from '../../engine/records.ts';
import { presentOn } from '../../story/book/present.ts';
import type { BookRules } from '../../table/ruleset.ts';
import type { GameEvent } from './events.ts';
import { isUp, membersOf, type Game } from './game.ts';
import type { SentIntent } from './intents.ts';
import { bestiary } from './lists/bestiary.ts';
import { foeLook } from './look.ts';
import { change } from './rules/changes.ts';
import { arrive, leave, unitOf } from './rules/muster.ts';
import { stageSetup } from './stage.ts';

const distances = { heroes: 2, foes: 12 };

export const book: BookRules<Game, GameEvent> = {
  // A unit's own name is "… squad", and a lone figure's may be numbered.
  present: (view) =>
    presentOn(stageSetup, view).map((one) => {
      const [first, second] = membersOf(view.game, one.id);
      return first && second ? { ...one, name: first.sheet.kind, marks: [] } : one;
    }),
  newcomer({ name, ship, foe }): SentIntent {
    const { id: _, ...block } = need(bestiary, ship ? 'patrol-fighter' : 'hired-gun');
    const side = foe ? 'foes' : 'heroes';
    return {
      type: 'add-foes',
      block: { ...block, name, ...(!ship && { look: 'trooper' }), ...(!ship && !foe && { weapons: [] }) },
      count: 1,
      side,
      distance: distances[side],
    };
  },
  newcomerLook: (name) => foeLook(name, { look: 'trooper', weapons: [] }),
  bringBack(tx, earlier, id, name) {
    const members = membersOf(earlier, id);
    const was = need(earlier.figures, members[0]?.id ?? id);
    // Those who fled are still on the game's list, under the name that they are about to take.
    for (const fled of membersOf(tx.state.game, id)) leave(tx, fled.id);
    const { side, sheet, wounds, taint } = was;
    const unit = unitOf(tx, { ...sheet, kind: name }, members.length, { side, distance: distances[side] });
    arrive(tx, unit);
    if (members.length === 1) change(tx, unit.id, 'corrected', { taint, ...(isUp(was) && { wounds }) });
  },
};
