import { phaseOf, type Game } from '@cantina/shared/rulesets/skirmish/game.ts';
import { scenarios, type Scenario } from '@cantina/shared/rulesets/skirmish/scenarios.ts';
import { nameFrom } from '@cantina/shared/table/guide.ts';
import { adventuresAt } from '@cantina/shared/table/packs.ts';
import { replacingMap, shrinkingMap } from '../../map/warning.ts';
import type { Desk } from '../../mc/desk.ts';
import BattleDialog from './BattleDialog.svelte';
import FigureDialog from './FigureDialog.svelte';
import Recruit from './Recruit.svelte';

const names: Readonly<Record<string, readonly string[]>> = {
  soldier: ['Corporal |Sergeant |Trooper |Captain ', 'Bren|Dask|Hollo|Mirrin|Tavo|Yarra', '|ck|ley|son|tt'],
  squad: ['Amber|Ember|Flint|Granite|Nova|Thorn', ' Squad| Patrol| Section'],
};

const warning: Desk<Game>['warning'] = ({ game }, intent) => {
  const all = Object.values({ ...game.figures, ...game.hidden });
  if (intent.type === 'set-board') return shrinkingMap(game, all, intent);
  if (intent.type !== 'set-battle') return undefined;
  const named = (id: unknown): Scenario | undefined => scenarios.find(({ scenario }) => scenario === id);
  const grounds = scenarios.flatMap(({ ground }) => ground ?? []);
  const map = named(intent.scenario)?.ground && replacingMap(game, grounds);
  const added =
    phaseOf(game) === 'mustering' && all.length > (named(game.battle.mission?.scenario)?.forces.length ?? 0);
  if (!added) return map;
  const text = 'The figures that have been added to this battle will go.';
  return map ? { ...map, text: `${map.text} ${text}` } : { title: 'Start again?', text, yes: 'Start again' };
};

export const desk: Desk<Game> = {
  tools: [
    { label: 'Battle', icon: 'battle', Tool: BattleDialog },
    { label: 'Figures', icon: 'allies', Tool: Recruit },
  ],
  backdrop: ({ game }, hash) => ({ type: 'set-board', picture: { hash, width: game.board.width } }),
  Editor: FigureDialog,
  noShips: true,
  rollSettings: [],
  // The rules run the whole battle, so nothing waits at the desk.
  urgent: () => [],
  pace: () => [],
  suggestions: () => [],
  // A battle is set up and cleared away with its own tools, whatever the scene.
  scenes: { leftovers: () => [], placing: () => undefined, ending: () => undefined },
  warning,
  adventures: ({ table }) => adventuresAt(table),
  world: 'battlefield',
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
