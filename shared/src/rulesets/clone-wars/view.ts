import { knows, type Viewer } from '../../engine/audience.ts';
import { nothing } from '../../engine/records.ts';
import { heardBy } from '../../play/temptation.ts';
import type { Game } from './game.ts';

export function view(game: Game, viewer: Viewer): Game {
  if (knows(viewer)) return game;
  return {
    adventure: game.adventure,
    phase: game.phase,
    battle: game.battle,
    alarm: game.alarm,
    heroes: game.heroes,
    threats: game.threats,
    hidden: nothing,
    ships: game.ships,
    prompts: heardBy(viewer, game.prompts),
  };
}
