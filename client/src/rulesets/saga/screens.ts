import { stageSetup } from '@cantina/shared/rulesets/saga/stage.ts';
import type { Game } from '@cantina/shared/rulesets/saga/game.ts';
import { overview } from '@cantina/shared/rulesets/saga/overview.ts';
import { answerOffers } from '@cantina/shared/rulesets/saga/prompts.ts';
import type { GameScreens } from '../../table/screens.ts';
import './bands.css';
import Badges from './Badges.svelte';
import Creator from './Creator.svelte';
import Fight from './Fight.svelte';
import Moves from './Moves.svelte';
import Portrait from './Portrait.svelte';
import Sheet from './Sheet.svelte';
import Tapped from './Tapped.svelte';

export const screens: GameScreens<Game> = {
  overview,
  anyTime: ['change-block', 'correct'],
  stageSetup,
  Tapped,
  floor: ({ game }) => (game.order ? Fight : undefined),
  Portrait,
  Badges,
  Sheet,
  Creator,
  Moves,
  // A check that waits for the MC must not hold up its owner.
  canMove: ({ game }, character) =>
    Object.values(game.prompts).some(({ who, kind }) => who === character && kind === 'request'),
  followsRoll: () => false,
  answers(view, viewer, id) {
    const prompt = view.game.prompts[id];
    return prompt ? answerOffers(view, viewer, prompt) : [];
  },
  little: async () => (await import('@cantina/shared/rulesets/saga/little.ts')).little,
  handbook: async () => (await import('@cantina/shared/rulesets/saga/handbook.ts')).handbook,
  desk: async () => (await import('./desk/desk.ts')).desk,
};
