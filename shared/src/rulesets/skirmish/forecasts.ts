import type { Forecast, Pattern } from '../../engine/forecast.ts';
import type { GameEvent } from './events.ts';
import type { Blast } from './legal.ts';
import type { Slide } from './push.ts';
import type { Figure } from './schemas.ts';
import type { Aim } from './shot.ts';
import type { Reaction, Result } from './terms.ts';

// What the buttons say, as the events that may follow them.

export type Foretold = Forecast<GameEvent>;

export function shots({ id }: Figure, aims: readonly Aim[]): Foretold {
  return {
    will: aims.map(({ target, modifiers }) => ({
      type: 'shot-rolled',
      figure: id,
      target: target.id,
      modifiers,
    })),
  };
}

/** It is one of these, or none. */
export function blasts(possible: readonly Blast[]): Foretold {
  return {
    may: possible.map(({ caught }) => ({ type: 'blast-laid', caught: caught.map(({ id }) => id) })),
    wont: [{ type: 'blast-laid' }],
  };
}

/** Nobody is hit but the one in the way, and nobody falls unless there is a drop. */
export function slide({ struck, depth }: Slide): Foretold {
  const melee = { type: 'test-rolled', test: 'melee' } as const;
  const fall = { type: 'figure-moved', how: 'fell' } as const;
  return {
    may: [
      ...(struck ? [null, struck.id] : []).map((figure) => ({ ...melee, figure })),
      ...(depth > 0 ? [fall] : []),
    ],
    wont: [melee, fall],
  };
}

/** None of the `stated` results comes that was given no chance. */
export function reaction(
  { id }: Figure,
  test: Reaction,
  stated: readonly Result[],
  chance: (result: Result) => number,
): Foretold {
  const rolled = (result: Result): Pattern<GameEvent> => ({ type: 'test-rolled', figure: id, test, result });
  return { wont: stated.filter((result) => chance(result) === 0).map(rolled) };
}
