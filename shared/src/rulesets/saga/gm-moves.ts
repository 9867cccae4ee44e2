import type { Id } from '../../engine/records.ts';
import { allotted, type HardEffect, type Lot } from '../../play/mc-moves.ts';
import type { GmMoveId } from '../combat/gm-moves.ts';
import type { GameEvent } from './events.ts';
import { fighters, party, type Combatant, type Game, type View } from './game.ts';
import { harmTo, says } from './stakes.ts';
import { helpless } from './terms.ts';

type Fate = Omit<Lot<GameEvent>, 'name'>;

/** Those who are cut off together stay together, unless that is everyone. */
export function cutOffFrom(game: Game, { id, side }: Combatant, together: readonly Combatant[]): Id[] {
  const all = fighters(game);
  if (!all.some((other) => other.id === id)) return [];
  const allies = all.filter((other) => other.side === side && other.id !== id);
  const rest = allies.filter((other) => !together.some((one) => one.id === other.id));
  return (rest.length > 0 ? rest : allies).map((other) => other.id);
}

function stepDown({ id: who, step }: Combatant): Fate {
  if (step === helpless) return { befalls: 'is|are helpless already' };
  const ending = step + 1 === helpless ? ', and is|are helpless' : '';
  return {
    befalls: `moves|move a step down the condition track${ending}`,
    will: [{ type: 'combatant-corrected', who, values: { step: step + 1 } }],
  };
}

/** Nothing, for a move that is story only. Nobody named is the whole party. */
export function hardEffect(
  view: View,
  move: GmMoveId,
  named: readonly Id[],
): HardEffect<GameEvent> | undefined {
  const { game } = view;
  const aimedAt = named.length > 0 ? named.flatMap((id) => game.combatants[id] ?? []) : party(view);
  const living = aimedAt.filter(({ fate }) => fate !== 'dead');
  const each = (fate: (one: Combatant) => Fate): HardEffect<GameEvent> =>
    says(...allotted<GameEvent>(living.map((one) => ({ name: one.block.name, ...fate(one) }))));
  switch (move) {
    case 'hurt':
      return each(({ id: who, fate }) => ({
        befalls:
          fate === 'up'
            ? 'takes|take damage, rolled in the open'
            : 'is|are down already, and could die of it',
        will: [{ type: 'damage-taken', who }],
        may: harmTo(who),
      }));
    case 'make-them-pay':
      return each(stepDown);
    case 'put-in-a-spot':
      return each(({ id: who, cover }) =>
        cover
          ? {
              befalls: 'loses|lose their cover',
              will: [{ type: 'combatant-corrected', who, values: { cover: false } }],
            }
          : { befalls: 'has|have no cover to lose' },
      );
    case 'separate':
      if (!game.order) return undefined;
      return each((one) => {
        const to = cutOffFrom(game, one, living);
        return to.length > 0
          ? {
              befalls: 'ends|end at Long from their other allies',
              will: [{ type: 'bands-set', from: [one.id], to, band: 'long' }],
            }
          : { befalls: 'has|have no ally to be cut off from' };
      });
    case 'reinforcements': {
      const arrival = [{ type: 'combatant-added' }] as const;
      return says(`More foes arrive${game.order ? ', and roll initiative' : ''}`, arrival, arrival);
    }
    default:
      return undefined;
  }
}
