import { isOpen } from '../../engine/offer.ts';
import type { Storyteller } from '../../story/storyteller/storyteller.ts';
import { omniscient } from '../../engine/audience.ts';
import { phaseOf, type Game } from './game.ts';
import { scenarioOffers } from './offers/all.ts';
import { scenarios } from './scenarios.ts';
import { answerOffers, chooser } from './prompts.ts';

/** It sets up the battle that a player picks, keeps its hidden figures to itself, and makes the referee's rulings. */
export const referee: Storyteller<Game> = {
  turn({ view }) {
    const { game, story } = view;
    if (game.prompt && chooser(game, game.prompt) === 'referee')
      return answerOffers(view, omniscient)
        .flatMap(({ intent }) => intent ?? [])
        .slice(0, 1);
    const phase = phaseOf(game);
    if (phase !== 'choosing' && phase !== 'over') return story.ask ? [{ type: 'withdraw-ask' }] : [];
    // It cannot draw the ground for a battle of one's own.
    const battles = scenarioOffers(game)
      .filter(isOpen)
      .filter((_, at) => scenarios[at]?.ground);
    if (!story.ask) {
      const options = battles.map(({ label, detail, icon }) => ({ label, detail, icon }));
      return [{ type: 'ask-table', kind: 'pick', question: 'Pick a battle', options }];
    }
    const picked = battles[Object.values(story.ask.answers)[0] ?? -1];
    return picked ? [{ type: 'withdraw-ask' }, picked.intent] : [];
  },
};
