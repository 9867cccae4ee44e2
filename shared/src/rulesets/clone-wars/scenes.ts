import type { Intent } from '../../engine/entry.ts';
import type { Id } from '../../engine/records.ts';
import { isNamed, placingOnce } from '../../story/scenes/opening.ts';
import type { Leftover, Placing, SceneRules } from '../../story/scenes/scene-rules.ts';
import { activeHeroes, crewOf, party, type Game, type Hero, type View } from './game.ts';
import type { SentIntent } from './intents.ts';

function leftover(id: Id, name: string, kind: Leftover['kind'], leave: SentIntent): Leftover {
  return { id, name, kind, leave: [leave] };
}

function leftovers({ game }: View): Leftover[] {
  return [
    ...Object.values(game.threats).map(({ id, name, rank }) =>
      leftover(id, name, rank === 'npc' ? 'friend' : rank === 'major' ? 'villain' : 'foe', {
        type: 'remove-threat',
        threat: id,
        how: 'stays',
      }),
    ),
    ...Object.values(game.ships).map(({ id, name, lost }) => ({
      ...leftover(id, name, 'ship', { type: 'remove-ship', ship: id }),
      spent: lost,
    })),
    ...(game.battle ? [leftover('battle', 'The battle', 'state', { type: 'set-battle', on: false })] : []),
    ...(game.alarm ? [leftover('alarm', 'The alarm', 'state', { type: 'set-alarm', raised: false })] : []),
  ];
}

function board(heroes: readonly Hero[], ship: Id | null): SentIntent[] {
  return heroes
    .filter((hero) => hero.ship !== ship || hero.inLifeboat)
    .map(({ id }) => ({ type: 'board', hero: id, ship }));
}

/** Those who have a ship keep it. The rest join them, or take the newest. */
function boarding(view: View, ships: readonly Id[]): SentIntent[] {
  const ship = ships.find((id) => crewOf(view.game, id).length > 0) ?? ships.at(-1);
  if (!ship) return board(activeHeroes(view.game), null);
  return board(
    party(view).filter((hero) => !hero.separated && !ships.includes(hero.ship ?? '')),
    ship,
  );
}

function placing(view: View, intent: Intent): Placing | undefined {
  const { threats, hidden, ships } = view.game;
  if (intent.type === 'add-threat') return placingOnce(intent, Object.values({ ...threats, ...hidden }));
  if (intent.type !== 'add-ship') return undefined;
  const ship = Object.values(ships).find((each) => !each.lost && isNamed(intent.name)(each));
  if (!ship) return placingOnce(intent, []);
  return { name: ship.name, intents: intent.crew === 'all' ? board(party(view), ship.id) : [] };
}

function beforeScene({ game }: View): SentIntent[] {
  const misses = Object.values(game.prompts).filter(({ kind }) => kind === 'miss');
  return [
    ...misses.map(({ id: prompt }): SentIntent => ({ type: 'answer', prompt, option: 'aloud' })),
    ...(game.phase === 'advancing' ? [{ type: 'start-adventure' } satisfies SentIntent] : []),
  ];
}

export const sceneRules: SceneRules<Game> = {
  leftovers,
  placing,
  boarding,
  beforeScene,
  ending: ({ game }) =>
    game.phase === 'playing'
      ? {
          detail: 'A medal for each hero, and everyone picks an advance',
          intents: [{ type: 'end-adventure' } satisfies SentIntent],
        }
      : undefined,
};
