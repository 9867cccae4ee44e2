import type { Intent } from '../../engine/entry.ts';
import type { Leftover, Placing, SceneRules } from '../../story/scenes/scene-rules.ts';
import type { Order } from './order.ts';

const endFight: Intent = { type: 'end-fight' };

export function fightLeftOver(order: Order | null): Leftover[] {
  return order ? [{ id: 'fight', name: 'The fight', kind: 'state', leave: [endFight] }] : [];
}

export function placingFight(order: Order | null, start: Intent): Placing {
  return { name: 'The fight', intents: order ? [] : [start] };
}

/** Groups have no names of their own, so only the cue itself knows whether they have come. */
export function placingGroup(add: Intent): Placing {
  return { name: JSON.stringify(add), intents: [add] };
}

export const ending: SceneRules<{ readonly order: Order | null }>['ending'] = ({ game }) => ({
  detail: game.order ? 'The fight ends, and each hero gets a medal' : 'A medal for each hero',
  intents: [...(game.order ? [endFight] : []), { type: 'roll-credits' }],
});
