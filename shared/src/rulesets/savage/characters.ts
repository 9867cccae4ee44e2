import { rosterOf } from '../../play/roster.ts';
import { playerOf, type Figure, type Game } from './game.ts';

export const roster = rosterOf<Game, Figure>({
  noun: 'figure',
  field: 'figure',
  all: (game) => game.figures,
  nameOf: ({ name }) => name,
  seatsOf: (figure) => [playerOf(figure) ?? []].flat(),
  hasLeft: ({ retired }) => retired,
});

export const { find: figureOf, own: ownFigure } = roster;
