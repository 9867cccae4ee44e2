import { decideMap, placeInside } from '../../../map/drawing.ts';
import { onBoard } from '../../../map/map.ts';
import { middleOf } from '../../../map/outline.ts';
import { distance, type Point } from '../../../map/point.ts';
import { roomNear, stranded } from '../../../map/room.ts';
import { refuse } from '../../../engine/refusal.ts';
import { occupant, onTable, phaseOf, type Game, type GameTransaction } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import type { Figure } from '../schemas.ts';
import { reach, sideIds, sides } from '../terms.ts';
import { conceal, travel } from './changes.ts';

function placesBut(figures: readonly Figure[], { id }: Figure): Point[] {
  return figures.filter((other) => other.id !== id).map(({ at }) => at);
}

/** Where a hidden figure can be, given that someone may be `arriving`. That is nearly always where it is. */
export function hideout(game: Game, figure: Figure, arriving?: Point): Point {
  const crowded = occupant(game, figure.at) ?? (arriving && distance(arriving, figure.at) < reach.base);
  if (!crowded) return figure.at;
  const taken = placesBut([...onTable(game), ...Object.values(game.hidden)], figure);
  return roomNear(game, figure.at, taken.concat(arriving ?? [])) ?? figure.at;
}

/** A figure that kept off a hidden one's place would give it away. So the hidden one steps aside, in secret. */
export function stepAside(tx: GameTransaction): void {
  for (const figure of Object.values(tx.state.game.hidden)) {
    const at = hideout(tx.state.game, figure);
    if (at !== figure.at) conceal(tx, { ...figure, at });
  }
}

function requireMission(game: Game): void {
  const { mission, ending } = game.battle;
  for (const side of mission && !ending ? sideIds : []) {
    const place = mission?.goals[side].reach;
    const zone = phaseOf(game) === 'mustering' ? mission?.zones?.[side] : undefined;
    if (place && !onBoard(game.board, middleOf(place.outline)))
      refuse('not-allowed', `That would leave the ${place.name.toLowerCase()} off the table.`);
    if (zone && !onBoard(game.board, middleOf(zone)))
      refuse('not-allowed', `That would leave the ${sides[side].many}’ starting area off the table.`);
  }
}

/** Whoever a smaller table would leave outside is brought in. */
export function setBoard(tx: GameTransaction, intent: IntentOf<'set-board'>): void {
  const before = tx.state.game.board;
  decideMap(tx, intent);
  const { board, hidden } = tx.state.game;
  if (board.width < before.width || board.depth < before.depth) requireMission(tx.state.game);
  for (const figure of stranded(board, onTable(tx.state.game))) {
    const at = placeInside(tx.state.game, figure, placesBut(onTable(tx.state.game), figure));
    travel(tx, figure, 'placed', [figure.at, at], { facing: figure.facing, marks: { locked: false } });
  }
  for (const figure of stranded(board, Object.values(hidden))) {
    const { game } = tx.state;
    const taken = placesBut([...onTable(game), ...Object.values(game.hidden)], figure);
    conceal(tx, { ...figure, at: placeInside(game, figure, taken) });
  }
}
