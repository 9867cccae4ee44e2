import { counted, listed } from '../../engine/words.ts';
import type { Overview } from '../../table/ruleset.ts';
import { heroItems } from '../pbta/items.ts';
import { foes, party, type Game, type Hero, type View } from './game.ts';
import { offerOf } from './offers/player.ts';
import { playbookName } from './playbooks.ts';
import { things } from './look.ts';
import { waiting } from './prompts.ts';
import { conditions } from './terms.ts';

function troubles(hero: Hero): string[] {
  return [
    ...hero.conditions.map((condition) => conditions[condition].name),
    ...(hero.unconscious ? ['knocked out'] : []),
    ...(hero.separated ? ['separated'] : []),
    ...(hero.inLifeboat ? ['in a lifeboat'] : []),
  ];
}

function looseEnds(view: View): string[] {
  const { game } = view;
  const enemies = foes(game).map(({ name, count }) => (count === 1 ? name : `${count} ${name}`));
  return [
    ...(game.phase === 'advancing'
      ? [`${counted(game.adventure, 'adventure')} done. The next has not begun.`]
      : []),
    ...(enemies.length > 0
      ? [`${game.battle ? 'A battle is on against' : 'Still out there:'} ${listed(enemies)}.`]
      : []),
    ...(game.alarm ? ['The alarm is ringing.'] : []),
    ...party(view).flatMap((hero) =>
      troubles(hero).length > 0 ? `${hero.name} is ${listed(troubles(hero))}.` : [],
    ),
    ...Object.values(game.ships).flatMap(({ name, conditions: held }) =>
      held.length > 0 ? `${name}: ${listed(held.map((each) => conditions[each].name.toLowerCase()))}.` : [],
    ),
  ];
}

export const overview: Overview<Game> = {
  cast: (game) =>
    Object.values(game.heroes).map((hero) => ({
      id: hero.id,
      name: hero.name,
      seat: hero.seat,
      kind: playbookName(hero),
      retired: hero.retired !== null,
    })),
  things,
  pockets: { items: heroItems },
  waiting,
  looseEnds,
  offerOf,
  hasStoryteller: true,
};
