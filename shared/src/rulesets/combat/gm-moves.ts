import type { Line } from '../../engine/line.ts';
import type { Id } from '../../engine/records.ts';
import { generalMoves, type McMove } from '../../play/mc-moves.ts';
import { mcLine } from '../../play/narration.ts';
import type { GmMoved } from './events.ts';

/** The general moves, and those of a fight. Each game says what a hard one does to its combatants. */
export const gmMoves = {
  ...generalMoves,
  hurt: { ...generalMoves.hurt, hard: 'There is no time to duck. That one gets through!' },
  reinforcements: {
    name: 'Bring reinforcements',
    icon: 'clankers',
    soft: 'One of them is calling for help.',
    hard: 'A door slides open, and more of them pour through!',
  },
} as const satisfies Record<string, McMove>;

export type GmMoveId = keyof typeof gmMoves;

export function isGmMove(move: string): move is GmMoveId {
  return Object.hasOwn(gmMoves, move);
}

export const gmMoveIds = Object.keys(gmMoves).filter(isGmMove);

interface Made {
  readonly move: GmMoveId;
  readonly hard: boolean;
  readonly heroes: readonly Id[];
  readonly text: string;
}

/** With no words of the GM's own, the move's ready ones are recorded. */
export function gmMoveMade({ move, hard, heroes, text }: Made): GmMoved {
  const { name, [hard ? 'hard' : 'soft']: ready } = gmMoves[move];
  return { type: 'mc-moved', move, name, hard, heroes: [...new Set(heroes)], text: text || ready };
}

export function gmMoveLine(event: GmMoved, nameOf: (who: Id) => string): Line {
  return mcLine(event, event.heroes.map(nameOf), isGmMove(event.move) ? gmMoves[event.move].icon : 'zap');
}
