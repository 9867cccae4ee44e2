import { whyNot } from '@cantina/shared/rulesets/clone-wars/attempt.ts';
import { stageSetup } from '@cantina/shared/rulesets/clone-wars/stage.ts';
import type { Game } from '@cantina/shared/rulesets/clone-wars/game.ts';
import { overview } from '@cantina/shared/rulesets/clone-wars/overview.ts';
import { answerOffers } from '@cantina/shared/rulesets/clone-wars/prompts.ts';
import { moveIds } from '@cantina/shared/rulesets/clone-wars/terms.ts';
import type { GameScreens } from '../../table/screens.ts';
import Badges from './Badges.svelte';
import Creator from './Creator.svelte';
import HeroPortrait from './HeroPortrait.svelte';
import Moves from './Moves.svelte';
import Sheet from './Sheet.svelte';
import Tapped from './Tapped.svelte';

export const screens: GameScreens<Game> = {
  overview,
  anyTime: ['rebuild-hero', 'describe-hero', 'write-bond'],
  stageSetup,
  Tapped,
  Portrait: HeroPortrait,
  Badges,
  Sheet,
  Creator,
  Moves,
  canMove(view, character) {
    const hero = view.game.heroes[character];
    return hero !== undefined && moveIds.some((move) => !whyNot(view, hero, move));
  },
  followsRoll: ({ game }, prompt) => 'roll' in (game.prompts[prompt] ?? {}),
  answers(view, viewer, id) {
    const prompt = view.game.prompts[id];
    return prompt ? answerOffers(view, viewer, prompt) : [];
  },
  little: async () => (await import('@cantina/shared/rulesets/clone-wars/little.ts')).little,
  handbook: async () => (await import('@cantina/shared/rulesets/clone-wars/handbook.ts')).handbook,
  desk: async () => (await import('./desk/desk.ts')).desk,
};
