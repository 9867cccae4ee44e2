import type { Id } from '../../engine/records.ts';
import { allotted, type HardEffect, type Lot } from '../../play/mc-moves.ts';
import type { GmMoveId } from '../combat/gm-moves.ts';
import type { GameEvent } from './events.ts';
import { isUp, party, type Figure, type View } from './game.ts';
import { says } from './stakes.ts';

type Fate = Omit<Lot<GameEvent>, 'name'>;

function shakes({ id, shaken, sheet }: Figure): Fate {
  if (sheet.vehicle) return { befalls: 'cannot be Shaken' };
  return shaken
    ? { befalls: 'is|are Shaken already' }
    : { befalls: 'is|are Shaken', will: [{ type: 'figure-changed', figure: id, to: { shaken: true } }] };
}

/** Nothing, for a move that is story only. Nobody named is the whole party. */
export function hardEffect(
  view: View,
  move: GmMoveId,
  named: readonly Id[],
): HardEffect<GameEvent> | undefined {
  const aimedAt = named.length > 0 ? named.flatMap((id) => view.game.figures[id] ?? []) : party(view);
  const each = (fate: (figure: Figure) => Fate): HardEffect<GameEvent> => {
    const [detail, will] = allotted<GameEvent>(
      aimedAt.map((one) => ({
        name: one.name,
        ...(isUp(one) ? fate(one) : { befalls: 'is|are down already' }),
      })),
    );
    return says(detail, will);
  };
  switch (move) {
    case 'hurt':
      return each(({ id }) => ({
        befalls: 'takes|take damage, which a benny may soak',
        will: [{ type: 'damage-rolled', target: id }],
      }));
    case 'put-in-a-spot':
      return each(shakes);
    case 'reinforcements':
      return says(`More foes arrive${view.game.order ? ', and are dealt in' : ''}`, [{ type: 'unit-added' }]);
    default:
      return undefined;
  }
}
