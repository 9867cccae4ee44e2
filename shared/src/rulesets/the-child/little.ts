import type { Id } from '../../engine/records.ts';
import type { Fit, Little } from '../../play/big-choices.ts';
import { playableMoves } from './attempt.ts';
import { isBeaten, party, peopleHere, type Game } from './game.ts';
import { links } from './links.ts';
import { moveOffer } from './offers/player.ts';
import { overview } from './overview.ts';
import { answerOffers } from './prompts.ts';

export const little: Little<Game> = {
  overview,
  answerOffers,
  fits(view, { character }) {
    const hero = view.game.heroes[character];
    if (!hero) return [];
    const fit = (word: string, move: string, whom?: Id): Fit | false =>
      playableMoves(view.game, hero).includes(move) && {
        word,
        whom,
        offer: moveOffer(view, hero, { move, target: whom }),
      };
    const here = peopleHere(view.game).filter((npc) => !isBeaten(npc));
    // Nobody is an enemy by rule, so a foe is someone who has been in a fight, or whom this hero thinks ill of.
    const foe = here.find(
      ({ id, harm }) => harm > 0 || hero.links.some(({ npc, kind }) => npc === id && !links[kind].good),
    );
    const stranger = here.find((npc) => npc !== foe) ?? foe;
    const hurt = party(view).find(({ harm }) => harm > 0);
    const friend = party(view).find(({ id, harm }) => id !== hero.id && harm > 0);
    return [
      hurt && fit('Bandage', 'patch-up', hurt.id),
      foe && fit('Fight', 'seize', foe.id),
      stranger && fit('Talk to', 'persuade', stranger.id),
      friend && fit('Help', 'help', friend.id),
      fit('Be brave', 'act-under-fire'),
      fit('Look around', 'read-situation'),
      fit('Listen', 'open-mind'),
    ];
  },
};
