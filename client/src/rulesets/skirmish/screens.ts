import { activeFigures, type Game } from '@cantina/shared/rulesets/skirmish/game.ts';
import { overview } from '@cantina/shared/rulesets/skirmish/overview.ts';
import { answerOffers } from '@cantina/shared/rulesets/skirmish/prompts.ts';
import { stageSetup } from '@cantina/shared/rulesets/skirmish/stage.ts';
import type { Arena, GameScreens } from '../../table/screens.ts';
import Battlefield from './Battlefield.svelte';
import Emblem from './Emblem.svelte';
import Forces from './Forces.svelte';
import Orders from './Orders.svelte';
import SidePicker from './SidePicker.svelte';
import { statusOf } from './status.ts';

const arena: Arena<Game> = {
  Main: Battlefield,
  Side: Forces,
  sideLabel: 'Forces',
  showsDice: true,
  noHeroes: true,
  status: statusOf,
};

/** A character here is a commander, so a sheet is the forces and the moves are orders. */
export const screens: GameScreens<Game> = {
  overview,
  anyTime: ['take-side', 'make-figure', 'correct-figure'],
  arena: () => arena,
  stageSetup,
  Portrait: Emblem,
  Badges: Emblem,
  Sheet: (parts) => Forces(parts, {}),
  Creator: SidePicker,
  Moves: (parts) => Orders(parts, {}),
  canMove: ({ game }, commander) =>
    activeFigures(game).some(({ side }) => side === game.commanders[commander]?.side),
  followsRoll: () => false,
  answers: (view, viewer) => answerOffers(view, viewer),
  little: async () => (await import('@cantina/shared/rulesets/skirmish/little.ts')).little,
  handbook: async () => (await import('@cantina/shared/rulesets/skirmish/handbook.ts')).handbook,
  desk: async () => (await import('./desk.ts')).desk,
};
