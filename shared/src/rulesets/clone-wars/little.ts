import type { Id } from '../../engine/records.ts';
import type { Fit, Little } from '../../play/big-choices.ts';
import { firstWish, targetsFor } from './attempt.ts';
import { effectsOf } from './effects.ts';
import { friendsOf, promptsOf, type Game } from './game.ts';
import { moveOffer } from './offers/player.ts';
import { overview } from './overview.ts';
import { answerOffers } from './prompts.ts';
import type { Condition, MoveId } from './terms.ts';

const words: Record<MoveId, [alone: string, aimed?: string]> = {
  fight: ['Fight'],
  stunt: ['Jump'],
  fix: ['Fix'],
  negotiate: ['Talk', 'Talk to'],
  read: ['Look', 'Look at'],
};

export const little: Little<Game> = {
  overview,
  answerOffers,
  fits(view, { character }) {
    const hero = view.game.heroes[character];
    if (!hero) return [];
    const fit = (move: MoveId, target?: Id): Fit => {
      const wish = { ...firstWish(view, hero, move), ...(target && { target }) };
      const [alone, aimed = alone] = words[move];
      return { word: wish.target ? aimed : alone, offer: moveOffer(view, hero, wish), whom: wish.target };
    };
    const friendWho = (...has: Condition[]): Id | undefined =>
      friendsOf(view, hero).find(({ conditions }) => has.some((each) => conditions.includes(each)))?.id;
    const [foe] = targetsFor(view, hero, 'fight');
    const patient = effectsOf(hero, 'heal').length > 0 ? friendWho('injured') : undefined;
    const upset = friendWho('angry', 'tempted');
    const wreck = Object.values(view.game.ships).find(
      ({ lost, conditions }) => !lost && conditions.length > 0,
    );
    const company = Object.keys(view.game.threats).length > 0;
    return [
      ...promptsOf(view.game, hero.id).map(
        (prompt): Fit | false => prompt.kind === 'call' && { ...fit(prompt.move), role: 'called' },
      ),
      foe && fit('fight', foe.id),
      patient !== undefined && { ...fit('fix'), word: 'Help', icon: 'heal', whom: patient },
      upset !== undefined && { ...fit('negotiate', upset), word: 'Calm', icon: 'calm' },
      wreck && { ...fit('fix'), whom: wreck.id },
      fit('stunt'),
      company && fit('negotiate'),
      fit('fix'),
      fit('negotiate'),
    ];
  },
};
