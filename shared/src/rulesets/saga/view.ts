import { knows, type Viewer } from '../../engine/audience.ts';
import { nothing } from '../../engine/records.ts';
import { heardBy } from '../../play/temptation.ts';
import type { Game } from './game.ts';

/** Every roll and every number is open. The only secrets are who has yet to appear, and a whispered temptation. */
export function view(game: Game, viewer: Viewer): Game {
  return {
    combatants: game.combatants,
    departed: game.departed,
    hidden: knows(viewer) ? game.hidden : nothing,
    options: game.options,
    fights: game.fights,
    order: game.order,
    actions: game.actions,
    opening: game.opening,
    bands: game.bands,
    flanks: game.flanks,
    prompts: heardBy(viewer, game.prompts),
  };
}
