import { knows, type Viewer } from '../../engine/audience.ts';
import { nothing } from '../../engine/records.ts';
import type { Game } from './game.ts';

export function view(game: Game, viewer: Viewer): Game {
  return {
    board: game.board,
    terrain: game.terrain,
    objects: game.objects,
    figures: game.figures,
    hidden: knows(viewer) ? game.hidden : nothing,
    prompts: game.prompts,
    order: game.order,
    cards: game.cards,
    dealt: game.dealt,
    deals: game.deals,
    gmBennies: game.gmBennies,
    session: game.session,
    settings: game.settings,
  };
}
