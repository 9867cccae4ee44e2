import { isOpen } from '@cantina/shared/engine/offer.ts';
import { adventures } from '@cantina/shared/rulesets/the-child/adventures/all.ts';
import { tips, whichMove } from '@cantina/shared/rulesets/the-child/coach.ts';
import { activeHeroes, party, type Game } from '@cantina/shared/rulesets/the-child/game.ts';
import { moveName } from '@cantina/shared/rulesets/the-child/moves/all.ts';
import { inventName, nameKinds } from '@cantina/shared/rulesets/the-child/names.ts';
import { orderOffers, paceOffers, returnOffer } from '@cantina/shared/rulesets/the-child/offers/mc.ts';
import { missOffers } from '@cantina/shared/rulesets/the-child/offers/suggestions.ts';
import { sceneRules } from '@cantina/shared/rulesets/the-child/scenes.ts';
import { adventuresAt } from '@cantina/shared/table/packs.ts';
import { hardEffect } from '@cantina/shared/rulesets/the-child/blows.ts';
import { isMcMove } from '@cantina/shared/rulesets/the-child/mc-moves.ts';
import { hardCueWords } from '../../../mc/cue-effect.ts';
import type { Desk } from '../../../mc/desk.ts';
import AddPerson from './AddPerson.svelte';
import CallRoll from './CallRoll.svelte';
import Editor from './Editor.svelte';
import Harm from './Harm.svelte';
import McMove from './McMove.svelte';

export const desk: Desk<Game> = {
  tools: [
    { label: 'MC move', icon: 'zap', Tool: McMove },
    { label: 'Person', icon: 'npc', Tool: AddPerson },
    { label: 'Harm', icon: 'harm', Tool: Harm },
    { label: 'Call roll', icon: 'dice', Tool: CallRoll },
  ],
  Editor,
  rollSettings: ['askFirst', 'realDice'],
  scenes: sceneRules,
  // A player whose clock ran out is benched until they pick a new hero, or get the old one back.
  urgent: ({ game, table }) =>
    Object.values(game.heroes)
      .filter(
        ({ retired, seat }) =>
          retired === 'harm' &&
          !table.seats[seat]?.removed &&
          !activeHeroes(game).some((other) => other.seat === seat),
      )
      .map(returnOffer),
  pace: (view) => [...paceOffers(view), ...party(view).flatMap((hero) => orderOffers(view, hero))],
  closing: (view) => paceOffers(view).filter((offer) => isOpen(offer) && offer.intent.type === 'wrap-up'),
  effectOf: (view, intent) =>
    hardCueWords(intent, (move, heroes) =>
      isMcMove(move) ? hardEffect(view, move, heroes, Number(intent.harm ?? 1)) : undefined,
    ),
  suggestions(view, id) {
    const prompt = view.game.prompts[id];
    return prompt?.kind === 'miss' ? missOffers(view, prompt) : [];
  },
  credits: true,
  adventures: ({ table }) => adventuresAt(table, adventures),
  world: 'wasteland',
  tips,
  whichMove: whichMove.map(({ say, move, why }) => ({
    say,
    icon: move ?? 'allow',
    then: `${move ? moveName(move) : 'No roll'}. ${why}`,
  })),
  nameKinds,
  inventName,
};
