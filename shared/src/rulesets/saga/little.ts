import { likeliest, targetOf, type Fit, type Little } from '../../play/big-choices.ts';
import { everyone, opponentsOf, type Game } from './game.ts';
import { advice } from './offers/advice.ts';
import { attackOffers, checkOffer, ownOffers } from './offers/turn.ts';
import { overview } from './overview.ts';
import { answerOffers } from './prompts.ts';

export const little: Little<Game> = {
  overview,
  answerOffers,
  fits(view, { character }) {
    const { game } = view;
    const who = game.combatants[character];
    if (!who) return [];
    const own = ownOffers(view, who);
    const breath: Fit = { word: 'Get better', offer: own['second-wind'] };
    if (!game.order) {
      const check = (word: string, icon: string, skill: string): Fit => ({
        word,
        icon,
        offer: checkOffer(view, who, { skill, dc: null, adjust: 0 }),
      });
      const hurt = everyone(game).find(
        ({ id, side, hp, block, fate }) =>
          id !== who.id && side === who.side && hp < block.hp && fate !== 'dead',
      );
      return [
        breath,
        hurt && { ...check('Help', 'heal', 'Treat Injury'), whom: hurt.id },
        check('Look around', 'read', 'Perception'),
        check('Talk', 'negotiate', 'Persuasion'),
        check('Jump', 'stunt', 'Jump'),
      ];
    }
    if (game.order.current !== who.id) return [{ word: 'My turn', offer: own['step-in'] }];
    const advised = advice(view, who);
    const [first, ...others] = opponentsOf(game, who)
      .flatMap((foe) => likeliest(attackOffers(view, who, foe)) ?? [])
      .sort((a, b) => Number(targetOf(b) === targetOf(advised)) - Number(targetOf(a) === targetOf(advised)))
      .map((offer): Fit => ({ word: 'Fight', offer, whom: targetOf(offer) }));
    return [
      breath,
      first,
      advised.intent?.type === 'position' && { word: 'Run to', offer: advised, whom: targetOf(advised) },
      ...others,
      { word: 'Rest', offer: own.recover },
      { word: 'All done', offer: own['end-turn'], role: 'ends' },
    ];
  },
};
