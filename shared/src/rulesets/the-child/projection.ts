import type { Projection } from '../../table/ruleset.ts';
import type { GameEvent } from './events.ts';
import { evolve } from './evolve.ts';
import { newGame, type Game } from './game.ts';
import { narrate } from './narration/narrate.ts';
import { overview } from './overview.ts';
import { view } from './view.ts';

export const projection: Projection<Game, GameEvent> = {
  ...overview,
  id: 'the-child',
  name: 'The Child',
  initial: newGame,
  evolve,
  view,
  narrate,
};
