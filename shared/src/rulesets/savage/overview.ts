import { counted, listed } from '../../engine/words.ts';
import type { Overview } from '../../table/ruleset.ts';
import { credits } from '../combat/credits.ts';
import { fateWords } from './planning/actions.ts';
import { isUp, nameOf, party, present, type Figure, type Game, type View } from './game.ts';
import { things } from './look.ts';
import { waiting } from './prompts.ts';
import { rankAt, titled } from './terms.ts';

function troubles({ wounds, fate, taint }: Figure): string[] {
  return [
    ...(fate === 'up' ? [] : [`is ${fateWords[fate]}`]),
    ...(wounds > 0 ? [`has ${counted(wounds, 'wound')}`] : []),
    ...(taint > 0 ? [`carries ${taint} Taint`] : []),
  ];
}

function looseEnds(view: View): string[] {
  const { order } = view.game;
  const foes = present(view.game).filter((figure) => figure.side === 'foes' && isUp(figure));
  const names = listed([...new Set(foes.map(({ unitName }) => unitName))]);
  return [
    ...(names
      ? [`${order ? `It is round ${order.round} of a fight against` : 'Still out there:'} ${names}.`]
      : []),
    ...party(view).flatMap((hero) =>
      troubles(hero).length > 0 ? `${hero.name} ${listed(troubles(hero))}.` : [],
    ),
  ];
}

export const overview: Overview<Game> = {
  cast: (game) =>
    Object.values(game.figures).flatMap(({ id, name, seat, sheet, xp, fallen, retired, fate }) =>
      seat === null
        ? []
        : {
            id,
            name,
            seat,
            kind: `${titled(rankAt(xp))} ${sheet.kind}`,
            retired: fallen || retired || fate === 'dead',
          },
    ),
  things,
  pockets: { money: credits },
  waiting,
  looseEnds,
  goes: ({ order, figures }) =>
    Object.values(figures).flatMap(({ id, unit }) =>
      unit === order?.current ? { who: id, round: order.round } : [],
    ),
  whoseTurn(game) {
    const id = game.order?.current;
    return id ? { id, name: nameOf(game, id) } : undefined;
  },
};
