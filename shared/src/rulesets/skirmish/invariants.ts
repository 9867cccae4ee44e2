import type { State } from '../../table/state.ts';
import { activeFigures, inPlay, phaseOf, type Game } from './game.ts';

export function violations({ game }: State<Game>): string[] {
  const active = activeFigures(game);
  const fighting = phaseOf(game) === 'fighting';
  return [
    ...(fighting && !game.prompt && active.length === 0 ? ['the battle is waiting for nobody'] : []),
    ...(!fighting && (game.prompt || active.length > 0) ? ['someone is acting outside a battle'] : []),
    ...active
      .filter((figure) => !inPlay(figure) || figure.stunned || figure.side !== game.battle.side)
      .map(({ name }) => `${name} is active, and should not be`),
    ...Object.values(game.hidden)
      .filter(({ id }) => id in game.figures)
      .map(({ name }) => `${name} is both hidden and on the table`),
  ];
}
