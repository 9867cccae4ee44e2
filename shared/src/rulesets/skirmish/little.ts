import type { OfferGroup } from '../../engine/offer-groups.ts';
import { likeliest, targetOf, type Fit, type Little } from '../../play/big-choices.ts';
import { activeFigures, enemiesOf, phaseOf, sideOf, type Game } from './game.ts';
import { readyOffer } from './offers/all.ts';
import { figureOffers } from './offers/figure.ts';
import { overview } from './overview.ts';
import { answerOffers } from './prompts.ts';

export const little: Little<Game> = {
  overview,
  answerOffers,
  fits(view, { viewer, figure: picked }) {
    const { game } = view;
    const side = sideOf(game, viewer);
    if (side && phaseOf(game) === 'mustering') return [{ word: 'Ready', offer: readyOffer(game, side)[0] }];
    const active = activeFigures(game).filter((each) => each.side === side);
    const figure = active.find(({ id }) => id === picked) ?? active[0];
    if (!figure) return [];
    const offers = figureOffers(view, figure);
    const fit = (word: string, group: OfferGroup, outcome?: string): Fit => {
      const offer = likeliest(
        offers.filter((each) => each.group === group),
        outcome,
      );
      return { word, offer, whom: targetOf(offer) ?? figure.id };
    };
    const shot = fit('Shoot', 'shoot', 'through');
    const mark = enemiesOf(game, figure).find(({ id }) =>
      JSON.stringify(shot.offer?.intent?.volleys ?? []).includes(id),
    );
    const [attack, ...attacks] = [
      fit('Fight', 'fight', 'win'),
      figure.blade.id !== 'unarmed' && fit('Charge', 'charge', 'win'),
      { ...shot, whom: mark?.id },
      fit('Push', 'push'),
      fit('Reload', 'reload'),
    ].filter((each) => each && each.offer);
    return [
      fit('Be brave', 'rally'),
      attack,
      fit('Stand up', 'stand'),
      fit('Run for it', 'errand'),
      { ...fit('Go closer', 'advance'), icon: 'agility' },
      fit('Hide', 'cover'),
      ...attacks,
      { ...fit('All done', 'done'), icon: 'next', role: 'ends' },
    ];
  },
};
