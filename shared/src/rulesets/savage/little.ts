import type { Offer } from '../../engine/offer.ts';
import { likeliest, targetOf, type Fit, type Little } from '../../play/big-choices.ts';
import type { Game } from './game.ts';
import { offers } from './offers/all.ts';
import { traitOffer } from './offers/figure.ts';
import { targetsFor } from './offers/targets.ts';
import { overview } from './overview.ts';
import { answerOffers } from './prompts.ts';

export const little: Little<Game> = {
  overview,
  answerOffers,
  fits(view, { viewer, character }) {
    const { game } = view;
    const figure = game.figures[character];
    if (!figure) return [];
    const own = offers(view, viewer).filter((offer) => offer.character === character);
    const all = (type: string): Offer[] => own.filter(({ intent }) => intent?.type === type);
    const fit = (word: string, among: readonly Offer[]): Fit => {
      const offer = likeliest(among);
      return { word, offer, whom: targetOf(offer) };
    };
    const healing = all('cast').filter(({ intent }) => intent?.power === 'healing');
    const mend = fit('Help', [...all('heal'), ...healing]);
    const hurt = (game.figures[mend.whom ?? '']?.wounds ?? 0) > 0;
    const foe = targetsFor(game, figure).find(({ side }) => side !== figure.side);
    const step: Fit = { ...fit('Run to', all('walk')), icon: 'agility', whom: foe?.id };
    if (!game.order)
      return [
        hurt && mend,
        fit('Fight', all('attack')),
        step,
        { word: 'Look around', icon: 'read', offer: traitOffer(view, figure, 'notice') },
        { word: 'Talk', icon: 'negotiate', offer: traitOffer(view, figure, 'persuasion') },
        { word: 'Jump', icon: 'stunt', offer: traitOffer(view, figure, 'agility') },
      ];
    if (game.order.current !== figure.unit) return [fit('My turn', all('step-in'))];
    return [
      fit('Shake it off', all('shake-off')),
      fit('Fight', all('attack')),
      hurt && mend,
      step,
      fit('Block', all('defend')),
      fit('Reload', all('reload')),
      { ...fit('All done', all('end-turn')), role: 'ends' },
    ];
  },
};
