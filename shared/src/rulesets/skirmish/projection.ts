import type { Projection } from '../../table/ruleset.ts';
import type { GameEvent } from './events.ts';
import { evolve } from './evolve.ts';
import { newGame, type Game } from './game.ts';
import { narrate } from './narration/narrate.ts';
import { overview } from './overview.ts';
import { view } from './view.ts';

export const projection: Projection<Game, GameEvent> = {
  ...overview,
  id: 'skirmish',
  name: '5150 Star Wars',
  initial: newGame,
  evolve,
  view,
  narrate,
  nameless(event, aliasOf) {
    if (event.type !== 'side-taken') return event;
    const alias = aliasOf(event.seat);
    return { ...event, name: alias === 'MC' ? 'The referee' : alias };
  },
};
