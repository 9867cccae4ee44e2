import type { CastMember, Overview } from '../../table/ruleset.ts';
import { credits } from '../combat/credits.ts';
import { darkSideOf, wisdomOf } from './dark-side.ts';
import { everyone, nameOf, party, plightOf, type Combatant, type Game } from './game.ts';
import { things } from './look.ts';
import { waiting } from './prompts.ts';

function member({ id, block, fallenFrom, ...one }: Combatant, gone: boolean): CastMember[] {
  const seat = one.seat ?? fallenFrom;
  const retired = gone || one.seat === null;
  return seat ? [{ id, name: block.name, seat, kind: block.about || 'Hero', retired }] : [];
}

function looseEndOf(hero: Combatant): string[] {
  const { name, hp } = hero.block;
  const plight = plightOf(hero);
  if (plight) return [`${name} is ${plight}.`];
  return hero.hp < hp ? [`${name} has ${hero.hp} of ${hp} hit points.`] : [];
}

function shadowOver({ block }: Combatant): string[] {
  const score = darkSideOf(block);
  return score > 0
    ? [`${block.name} has a Dark Side Score of ${score}, and falls at ${wisdomOf(block)}.`]
    : [];
}

export const overview: Overview<Game> = {
  cast: (game) => [
    ...everyone(game).flatMap((one) => member(one, one.fate === 'dead')),
    ...Object.values(game.departed).flatMap((one) => member(one, true)),
  ],
  things,
  pockets: { money: credits },
  waiting,
  looseEnds: (view) => [
    ...(view.game.order ? [`A fight is in round ${view.game.order.round}.`] : []),
    ...party(view).flatMap(looseEndOf),
    ...party(view).flatMap(shadowOver),
  ],
  goes: ({ order }) => (order?.current ? [{ who: order.current, round: order.round }] : []),
  whoseTurn(game) {
    const id = game.order?.current;
    return id ? { id, name: nameOf(game, id) } : undefined;
  },
};
