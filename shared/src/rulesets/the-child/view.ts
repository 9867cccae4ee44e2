import { knows, type Viewer } from '../../engine/audience.ts';
import { nothing } from '../../engine/records.ts';
import type { Game } from './game.ts';

export function view(game: Game, viewer: Viewer): Game {
  if (knows(viewer)) return game;
  return {
    heroes: game.heroes,
    npcs: game.npcs,
    hidden: nothing,
    prompts: game.prompts,
    wrappedUp: game.wrappedUp,
  };
}
