import type { Game } from '@cantina/shared/rulesets/skirmish/game.ts';
import { scenarios } from '@cantina/shared/rulesets/skirmish/scenarios.ts';
import { nameFrom } from '@cantina/shared/table/guide.ts';
import { adventuresAt } from '@cantina/shared/table/packs.ts';
import { replacingMap } from '../../map/warning.ts';
import type { Desk } from '../../mc/desk.ts';
import BattleDialog from './BattleDialog.svelte';
import FigureDialog from './FigureDialog.svelte';
import Recruit from './Recruit.svelte';
import { arrivals } from './arrivals.ts';

const names: Readonly<Record<string, readonly string[]>> = {
  soldier: ['Corporal |Sergeant |Trooper |Captain ', 'Bren|Dask|Hollo|Mirrin|Tavo|Yarra', '|ck|ley|son|tt'],
  squad: ['Amber|Ember|Flint|Granite|Nova|Thorn', ' Squad| Patrol| Section'],
};

export const desk: Desk<Game> = {
  tools: [
    { label: 'Battle', icon: 'battle', Tool: BattleDialog },
    { label: 'Figures', icon: 'allies', Tool: Recruit },
  ],
  arrivals,
  backdrop: ({ game }, hash) => ({ type: 'set-board', picture: { hash, width: game.board.width } }),
  Editor: FigureDialog,
  rollSettings: [],
  // The rules run the whole battle, so nothing waits at the desk.
  urgent: () => [],
  pace: () => [],
  suggestions: () => [],
  warning: ({ game }, intent) =>
    intent.type === 'set-battle' &&
    scenarios.some(({ scenario, ground }) => ground && scenario === intent.scenario)
      ? replacingMap(
          game,
          scenarios.flatMap(({ ground }) => ground ?? []),
        )
      : undefined,
  adventures: ({ table }) => adventuresAt(table),
  tips: [
    {
      title: 'Let the table do the sums',
      text: 'It measures, rolls and reacts. You are there for what it cannot know.',
    },
    { title: 'Draw the ground', text: 'The pencil over the map draws walls, cover, pits and loose objects.' },
    {
      title: 'Spring an ambush',
      text: 'Open a figure and hide it. It comes out when an enemy moves in its sight.',
    },
  ],
  whichMove: [
    {
      say: 'I can see him from here!',
      icon: 'watch',
      then: 'Tap the shooter, then the target, and overrule the map.',
    },
    {
      say: 'I meant to stop there.',
      icon: 'undo',
      then: 'Undo, or switch on moving by hand and drag the figure.',
    },
    {
      say: 'Why can’t mine move?',
      icon: 'dice',
      then: 'A group acts only if its best Rep is at least its side’s die.',
    },
  ],
  nameKinds: [
    { id: 'soldier', label: 'Soldier' },
    { id: 'squad', label: 'Squad' },
  ],
  inventName: (random, kind) => nameFrom(random, names[kind] ?? []),
};
