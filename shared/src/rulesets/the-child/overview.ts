import { need } from '../../engine/records.ts';
import type { Overview } from '../../table/ruleset.ts';
import { heroItems } from '../pbta/items.ts';
import { nameOf, party, type Game, type Hero } from './game.ts';
import { goals, playbookName } from './playbooks.ts';
import { things } from './look.ts';
import { waiting } from './prompts.ts';
import { clockReads, most } from './terms.ts';

function looseEndsOf(game: Game, { name, harm, debts, insight, goal, reached }: Hero): string[] {
  const wanted = goal === null || reached.includes(goal) ? undefined : goals[goal];
  return [
    ...(harm > 0 ? [`${name}’s harm clock is ${clockReads(harm)}.`] : []),
    ...[...new Set(debts.map(({ to }) => to))].map((to) => `${name} owes ${nameOf(game, to)}.`),
    ...(insight ? [`${name} is following ${insight.adviser}’s advice.`] : []),
    ...(wanted ? [`${name} still hopes for ${wanted.name.toLowerCase()}.`] : []),
  ];
}

export const overview: Overview<Game> = {
  cast: (game) =>
    Object.values(game.heroes).map(({ id, name, seat, playbook, kit, retired }) => ({
      id,
      name,
      seat,
      kind: playbookName(playbook, { kit }),
      retired: retired !== null,
    })),
  things,
  pockets: {
    items: heroItems,
    money: { one: 'barter', many: 'barter', usual: [1, 2, 3], most: most.count },
    purse: {
      of: ({ heroes }, hero) => need(heroes, hero).barter,
      set: (hero, barter) => ({ type: 'barter-set', hero, barter, quiet: true }),
    },
  },
  waiting,
  looseEnds: (view) => party(view).flatMap((hero) => looseEndsOf(view.game, hero)),
};
