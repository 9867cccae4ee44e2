import { adventures } from '@cantina/shared/rulesets/clone-wars/adventures/all.ts';
import { tips, whichMove } from '@cantina/shared/rulesets/clone-wars/coach.ts';
import { party, type Game } from '@cantina/shared/rulesets/clone-wars/game.ts';
import { inventName, nameKinds } from '@cantina/shared/rulesets/clone-wars/names.ts';
import { paceOffers, rescueOffers } from '@cantina/shared/rulesets/clone-wars/offers/mc.ts';
import { missOffers } from '@cantina/shared/rulesets/clone-wars/offers/suggestions.ts';
import { moves } from '@cantina/shared/rulesets/clone-wars/terms.ts';
import { sceneRules } from '@cantina/shared/rulesets/clone-wars/scenes.ts';
import { adventuresAt } from '@cantina/shared/table/packs.ts';
import type { Desk } from '../../../mc/desk.ts';
import AddThreat from './AddThreat.svelte';
import Advice from './Advice.svelte';
import CallRoll from './CallRoll.svelte';
import Editor from './Editor.svelte';
import McMove from './McMove.svelte';
import PackPreview from './PackPreview.svelte';
import { effectOf } from './effects.ts';
import Tempt from './Tempt.svelte';

export const desk: Desk<Game> = {
  tools: [
    { label: 'MC move', icon: 'zap', Tool: McMove },
    { label: 'Tempt', icon: 'tempted', Tool: Tempt },
    { label: 'Threat', icon: 'clankers', Tool: AddThreat },
    { label: 'Call roll', icon: 'dice', Tool: CallRoll },
  ],
  Editor,
  Advice,
  PackPreview,
  rollSettings: ['askFirst', 'realDice'],
  scenes: sceneRules,
  effectOf,
  urgent: (view) => [
    ...party(view).flatMap(rescueOffers),
    ...paceOffers(view).filter(({ group }) => group === 'next'),
  ],
  pace: (view) =>
    paceOffers(view).flatMap((offer) =>
      offer.group === 'next' ? [] : { ...offer, drastic: offer.group === 'finish' },
    ),
  suggestions(view, id) {
    const prompt = view.game.prompts[id];
    return prompt?.kind === 'miss' ? missOffers(view, prompt) : [];
  },
  adventures: ({ table }) => adventuresAt(table, adventures),
  tips,
  whichMove: whichMove.map(({ say, move, why }) => ({
    say,
    icon: move ?? 'allow',
    then: `${move ? moves[move].name : 'No roll'}. ${why}`,
  })),
  nameKinds,
  inventName,
};
