import type { Leftover, SceneRules } from '../../story/scenes/scene-rules.ts';
import { ending, fightLeftOver, placingFight, placingGroup } from '../combat/scenes.ts';
import { membersOf, present, type Figure, type Game } from './game.ts';
import type { SentIntent } from './intents.ts';

const map: Leftover = {
  id: 'map',
  name: 'The map',
  kind: 'map',
  leave: [{ type: 'set-rules', map: false } satisfies SentIntent],
};

/** A unit comes or stays as one. */
function leftover(first: Figure, members: readonly Figure[]): Leftover {
  return {
    id: first.unit,
    name: members.length > 1 ? first.unitName : first.name,
    kind: first.side === 'foes' ? 'foe' : first.sheet.vehicle ? 'ship' : 'friend',
    spent: members.every(({ fate }) => fate === 'dead' || fate === 'fled'),
    leave: members.map(({ id }): SentIntent => ({ type: 'remove', figure: id })),
  };
}

export const sceneRules: SceneRules<Game> = {
  leftovers: ({ game }) => [
    ...fightLeftOver(game.order),
    ...present(game).flatMap((figure) => {
      const members = membersOf(game, figure.unit);
      return figure.seat === null && figure === members[0] ? leftover(figure, members) : [];
    }),
    ...(game.settings.map ? [map] : []),
  ],
  placing({ game }, intent) {
    if (intent.type === 'add-foes') return placingGroup(intent);
    return ['start-encounter', 'start-fight'].includes(intent.type)
      ? placingFight(game.order, intent)
      : undefined;
  },
  ending,
};
