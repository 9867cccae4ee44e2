import type { Leftover, SceneRules } from '../../story/scenes/scene-rules.ts';
import { ending, fightLeftOver, placingFight, placingGroup } from '../combat/scenes.ts';
import { everyone, type Combatant, type Game } from './game.ts';
import type { SentIntent } from './intents.ts';

function leftover({ id, side, block, fate, fallenFrom }: Combatant): Leftover {
  return {
    id,
    name: block.name,
    // A fallen hero follows, so that they can still be won back.
    kind: fallenFrom ? 'villain' : side === 'foes' ? 'foe' : block.vehicle ? 'ship' : 'friend',
    spent: fate === 'dead',
    leave: [{ type: 'remove', who: id } satisfies SentIntent],
  };
}

export const sceneRules: SceneRules<Game> = {
  leftovers: ({ game }) => [
    ...fightLeftOver(game.order),
    ...everyone(game)
      // A hero who has fallen to the Dark Side is still somebody’s, and is never cleared away.
      .filter(({ seat, fallenFrom }) => seat === null && !fallenFrom)
      .map(leftover),
  ],
  placing({ game }, intent) {
    if (intent.type === 'add-combatants') return placingGroup(intent);
    return intent.type === 'start-fight' ? placingFight(game.order, intent) : undefined;
  },
  ending,
};
