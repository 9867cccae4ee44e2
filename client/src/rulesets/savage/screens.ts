import sprite from 'icons:savage';
import { nameOf, type Game } from '@cantina/shared/rulesets/savage/game.ts';
import { overview } from '@cantina/shared/rulesets/savage/overview.ts';
import { answerOffers } from '@cantina/shared/rulesets/savage/prompts.ts';
import { stageSetup } from '@cantina/shared/rulesets/savage/stage.ts';
import type { Arena, GameScreens } from '../../table/screens.ts';
import Badges from './Badges.svelte';
import Beside from './Beside.svelte';
import Creator from './Creator.svelte';
import Fight from './Fight.svelte';
import Moves from './Moves.svelte';
import Portrait from './Portrait.svelte';
import Sheet from './Sheet.svelte';
import Tapped from './Tapped.svelte';

document.body.insertAdjacentHTML('beforeend', sprite);

const arena: Arena<Game> = {
  Main: Fight,
  Side: Beside,
  sideLabel: 'Hero',
  status(context) {
    const { view, waiting, live, isMc } = context;
    const { order } = view.game;
    const mine = live && waiting.find(({ on, character }) => (on === 'mc' ? isMc : context.owns(character)));
    if (mine)
      return {
        text: `Your choice, for ${nameOf(view.game, mine.character)}`,
        icon: 'spotlight',
        yours: true,
      };
    if (live && context.viewer.role === 'player' && context.own.length === 0)
      return { text: 'Pick a hero to join in', icon: 'hero', yours: true };
    if (waiting[0]) return { text: waiting[0].status, icon: 'clock' };
    const unit = order?.current;
    if (!unit) return { text: 'No fight is on, so move freely', icon: 'map' };
    const yours =
      live !== undefined && (context.owns(unit) || (isMc && !context.cast.some(({ id }) => id === unit)));
    return {
      text: `Round ${order.round}: ${yours ? 'your turn, ' : ''}${nameOf(view.game, unit)}`,
      icon: 'cards',
      yours,
    };
  },
};

export const screens: GameScreens<Game> = {
  overview,
  anyTime: ['advance', 'equip', 'correct'],
  stageSetup,
  Tapped,
  Portrait,
  Badges,
  Sheet,
  Creator,
  Moves,
  canMove: () => false,
  followsRoll: ({ game }, id) => game.prompts[id]?.kind === 'reroll' || game.prompts[id]?.kind === 'soak',
  answers(view, viewer, id) {
    const prompt = view.game.prompts[id];
    return prompt ? answerOffers(view, viewer, prompt) : [];
  },
  arena: ({ game, story }) =>
    (game.order || game.settings.map) && !story.scene?.reading ? arena : undefined,
  little: async () => (await import('@cantina/shared/rulesets/savage/little.ts')).little,
  handbook: async () => (await import('@cantina/shared/rulesets/savage/handbook.ts')).handbook,
  desk: async () => (await import('./desk/desk.ts')).desk,
};
