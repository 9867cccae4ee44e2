import type { Id } from '../../../engine/records.ts';
import { facingTo, hundredths, lengthOf, type Point } from '../../../map/point.ts';
import { mcOnly } from '../../../table/guards.ts';
import type { How, Why } from '../events.ts';
import type { GameTransaction } from '../game.ts';
import type { Figure, Marks, Step } from '../schemas.ts';

export function mark(tx: GameTransaction, { id }: Figure, why: Why, marks: Partial<Marks>): void {
  tx.emit({ type: 'figure-marked', figure: id, why, marks });
}

/** Says why something came to nothing, where the dice alone would leave people guessing. */
export function foil(tx: GameTransaction, { id }: Figure, reason: string): Step[] {
  tx.emit({ type: 'figure-marked', figure: id, why: 'foiled', marks: {}, reason });
  return [];
}

export function conceal(tx: GameTransaction, figure: Figure): void {
  tx.emit({ type: 'figure-hidden', figure, secret: mcOnly });
}

interface Travel {
  readonly facing?: Point | undefined;
  readonly marks?: Partial<Marks>;
  readonly stoppedBy?: Id[];
}

/** It ends up facing the way that it went, unless told otherwise. */
export function travel(
  tx: GameTransaction,
  figure: Figure,
  how: How,
  path: readonly Point[],
  more: Travel = {},
): void {
  const [from, to] = [path.at(-2), path.at(-1)];
  const inches = hundredths(lengthOf(path));
  const {
    facing = from && to && inches > 0 ? facingTo(from, to) : figure.facing,
    marks = {},
    stoppedBy = [],
  } = more;
  tx.emit({ type: 'figure-moved', figure: figure.id, how, path, facing, inches, stoppedBy, marks });
}
