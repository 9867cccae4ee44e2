import { refuse } from '../../engine/refusal.ts';
import { rosterOf } from '../../play/roster.ts';
import { viewerOf } from '../../table/state.ts';
import { commandersOf, commands, type Game, type GameTransaction } from './game.ts';
import type { Figure } from './schemas.ts';
import { sides, type Side } from './terms.ts';

function upTo({ side }: Pick<Figure, 'side'>): string {
  return `That is up to the ${sides[side].many}.`;
}

/** A figure belongs to everyone who commands its side. */
export const roster = rosterOf<Game, Figure>({
  noun: 'figure',
  field: 'figure',
  all: (game) => game.figures,
  nameOf: ({ name }) => name,
  seatsOf: ({ side }, game) => commandersOf(game, side).map(({ id }) => id),
  notYours: upTo,
});

export const { find: figureOf, own: ownFigure } = roster;

export function requireCommand(tx: GameTransaction, side: Side): void {
  if (!commands(tx.state.game, viewerOf(tx.actor), side)) refuse('not-allowed', upTo({ side }));
}
