import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import type { GameListing } from '../table/screens.ts';

export const games: readonly GameListing[] = [
  {
    id: 'clone-wars',
    name: 'Clone Wars for Kids',
    blurb:
      'Jedi, clones and droids against the clankers. For one MC and up to six players, from about age six.',
    icon: 'lightsaber',
    screens: async () => (await import('./clone-wars/screens.ts')).screens,
    projection: async () => (await import('@cantina/shared/rulesets/clone-wars/projection.ts')).projection,
  },
  {
    id: 'the-child',
    name: 'The Child',
    blurb: 'Get by in a ruined world, and grow up. For one MC and a few players of any age.',
    icon: 'maturing',
    screens: async () => (await import('./the-child/screens.ts')).screens,
    projection: async () => (await import('@cantina/shared/rulesets/the-child/projection.ts')).projection,
  },
  {
    id: 'savage',
    name: 'Savage Star Wars',
    blurb:
      'Exploding dice, bennies and cards for initiative, on a map or off it. For a GM and teens or adults.',
    icon: 'dice',
    screens: async () => (await import('./savage/screens.ts')).screens,
    projection: async () => (await import('@cantina/shared/rulesets/savage/projection.ts')).projection,
  },
  {
    id: 'saga',
    name: 'Saga abstract combat',
    blurb: 'Saga Edition fights with distance bands in place of a map. For teens and grown-ups.',
    icon: 'battle',
    screens: async () => (await import('./saga/screens.ts')).screens,
    projection: async () => (await import('@cantina/shared/rulesets/saga/projection.ts')).projection,
  },
  {
    id: 'skirmish',
    name: '5150 Star Wars',
    blurb:
      'A miniatures battle on a map that does the measuring. For two sides, or one person against a bot.',
    icon: 'troopers',
    alone: 'Play against the bot',
    screens: async () => (await import('./skirmish/screens.ts')).screens,
    projection: async () => (await import('@cantina/shared/rulesets/skirmish/projection.ts')).projection,
  },
];

export function gameFor(id: Id): GameListing {
  return (
    games.find((game) => game.id === id) ??
    refuse('unknown-ruleset', 'This page does not know that game. Reload it.')
  );
}
