import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import type { GameListing } from '../table/kit.ts';

export const games: readonly GameListing[] = [
  {
    id: 'clone-wars',
    name: 'Clone Wars for Kids',
    blurb:
      'Jedi, clones and droids against the clankers. For one MC and up to six players, from about age six.',
    icon: 'lightsaber',
    kit: async () => (await import('./clone-wars/kit.ts')).kit,
    lens: async () => (await import('@cantina/shared/rulesets/clone-wars/lens.ts')).lens,
  },
  {
    id: 'the-child',
    name: 'The Child',
    blurb: 'Get by in a ruined world, and grow up. For one MC and a few players of any age.',
    icon: 'maturing',
    kit: async () => (await import('./the-child/kit.ts')).kit,
    lens: async () => (await import('@cantina/shared/rulesets/the-child/lens.ts')).lens,
  },
  {
    id: 'savage',
    name: 'Savage Star Wars',
    blurb:
      'Exploding dice, bennies and cards for initiative, on a map or off it. For a GM and teens or adults.',
    icon: 'dice',
    kit: async () => (await import('./savage/kit.ts')).kit,
    lens: async () => (await import('@cantina/shared/rulesets/savage/lens.ts')).lens,
  },
  {
    id: 'saga',
    name: 'Saga abstract combat',
    blurb: 'Saga Edition fights with distance bands in place of a map. For teens and grown-ups.',
    icon: 'battle',
    kit: async () => (await import('./saga/kit.ts')).kit,
    lens: async () => (await import('@cantina/shared/rulesets/saga/lens.ts')).lens,
  },
  {
    id: 'skirmish',
    name: '5150 Star Wars',
    blurb:
      'A miniatures battle on a map that does the measuring. For two sides, or one person against a bot.',
    icon: 'troopers',
    kit: async () => (await import('./skirmish/kit.ts')).kit,
    lens: async () => (await import('@cantina/shared/rulesets/skirmish/lens.ts')).lens,
  },
];

export function gameFor(id: Id): GameListing {
  return (
    games.find((game) => game.id === id) ??
    refuse('unknown-ruleset', 'This page does not know that game. Reload it.')
  );
}
