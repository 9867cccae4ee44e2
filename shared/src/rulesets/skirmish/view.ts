import { knows, type Viewer } from '../../engine/audience.ts';
import { nothing } from '../../engine/records.ts';
import type { Game } from './game.ts';

export function view(game: Game, viewer: Viewer): Game {
  if (knows(viewer)) return game;

  const { board, terrain, objects, commanders, figures, battle, prompt, traces } = game;
  return { board, terrain, objects, commanders, figures, hidden: nothing, battle, prompt, traces };
}
