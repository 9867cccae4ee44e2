import { isOpen } from '../../engine/offer.ts';
import { placingOnce } from '../../story/scenes/opening.ts';
import type { SceneRules } from '../../story/scenes/scene-rules.ts';
import { isBeaten, peopleHere, type Game } from './game.ts';
import type { SentIntent } from './intents.ts';
import { paceOffers } from './offers/mc.ts';

export const sceneRules: SceneRules<Game> = {
  // Nobody here is an enemy by rule. Those who stay behind keep their ties, and can come back.
  leftovers: ({ game }) =>
    peopleHere(game)
      .toReversed()
      .map((npc) => ({
        id: npc.id,
        name: npc.name,
        kind: 'friend',
        spent: isBeaten(npc),
        leave: [{ type: 'correct-npc', npc: npc.id, away: true } satisfies SentIntent],
      })),
  placing: ({ game }, intent) =>
    intent.type === 'add-npc'
      ? placingOnce(intent, [...peopleHere(game), ...Object.values(game.hidden)])
      : undefined,
  ending(view) {
    const question = paceOffers(view).find(
      (offer) => isOpen(offer) && offer.intent.type === 'wrap-up',
    )?.intent;
    return {
      detail: `A medal for each hero${question ? ', and everyone says who knows them better: +1 Hx' : ''}`,
      intents: [{ type: 'roll-credits' }, ...(question ? [question] : [])],
    };
  },
};
