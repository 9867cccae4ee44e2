import { playableMoves, whyNot } from '@cantina/shared/rulesets/the-child/attempt.ts';
import { stageSetup } from '@cantina/shared/rulesets/the-child/stage.ts';
import type { Game, View } from '@cantina/shared/rulesets/the-child/game.ts';
import { moveOf } from '@cantina/shared/rulesets/the-child/moves/all.ts';
import { overview } from '@cantina/shared/rulesets/the-child/overview.ts';
import { answererOf, answerOffers } from '@cantina/shared/rulesets/the-child/prompts.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import type { GameScreens } from '../../table/screens.ts';
import Badges from './Badges.svelte';
import Creator from './Creator.svelte';
import HeroPortrait from './HeroPortrait.svelte';
import Moves from './Moves.svelte';
import Sheet from './Sheet.svelte';
import { theme } from './theme.ts';
import Tapped from './Tapped.svelte';

function canMove(view: View, character: Id): boolean {
  const hero = view.game.heroes[character];
  const asked = Object.values(view.game.prompts).find((prompt) => answererOf(view, prompt) === character);
  // The rules let these two wait, but on a phone the moves would push their answers out of sight.
  if (!hero || asked?.kind === 'advance' || asked?.kind === 'history') return false;
  return playableMoves(view.game, hero).some((move) => !whyNot(view, hero, move));
}

function followsRoll(view: View, id: Id): boolean {
  const { game } = view;
  const prompt = game.prompts[id];
  if (!prompt || !('rest' in prompt)) return prompt?.kind === 'miss';
  const action = moveOf(prompt.move, game.heroes[prompt.hero])?.action;
  // Hold is spent long after its roll, and whoever is being persuaded did not roll at all.
  const persuaded = prompt.kind === 'choice' && prompt.choices.some((choice) => choice.id === 'agree');
  return (
    Boolean(action?.roll) &&
    !action?.spends &&
    !persuaded &&
    (answererOf(view, prompt) ?? prompt.hero) === prompt.hero
  );
}

export const screens: GameScreens<Game> = {
  overview,
  anyTime: ['rebuild-hero', 'describe-hero', 'change-playbook', 'take-advance', 'highlight'],
  theme,
  stageSetup,
  Tapped,
  Portrait: HeroPortrait,
  Badges,
  Sheet,
  Creator,
  Moves,
  canMove,
  followsRoll,
  answers(view, viewer, id) {
    const prompt = view.game.prompts[id];
    if (!prompt) return [];
    // A player has the move's own button, which also takes real dice.
    const hasButton =
      viewer.role !== 'mc' &&
      (prompt.kind === 'call' || prompt.kind === 'brink') &&
      canMove(view, prompt.hero);
    return answerOffers(view, viewer, prompt).filter(({ intent }) => !hasButton || intent?.option !== 'roll');
  },
  little: async () => (await import('@cantina/shared/rulesets/the-child/little.ts')).little,
  handbook: async () => (await import('@cantina/shared/rulesets/the-child/handbook.ts')).handbook,
  desk: async () => (await import('./desk/desk.ts')).desk,
};
