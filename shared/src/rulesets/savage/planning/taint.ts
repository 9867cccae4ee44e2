import type { Stated } from '../../../play/option.ts';
import type { GameEvent } from '../events.ts';
import type { Figure } from '../game.ts';
import type { Outcome } from '../stakes.ts';
import { fallingTaint } from '../terms.ts';

function stakes({ id: figure }: Figure): [roll: Outcome, stain: Outcome, fall: Outcome] {
  return [
    { type: 'trait-rolled', figure, doing: 'against Taint' },
    { type: 'figure-changed', figure, cause: 'tainted' },
    { type: 'hero-fell', figure },
  ];
}

/** One more Taint would be the fall. */
export function isAtTheBrink({ taint }: Figure): boolean {
  return taint + 1 >= fallingTaint;
}

/** The warning that goes with anything that ends in a Spirit roll against Taint. */
export function taintRisk(figure: Figure): Stated<GameEvent> {
  const [roll, stain, fall] = stakes(figure);
  const last = isAtTheBrink(figure);
  return {
    detail: `Then roll Spirit, or ${last ? 'you fall, and the GM takes this hero' : 'you gain 1 Taint'}.`,
    forecast: { will: [roll], may: last ? [stain, fall] : [stain], wont: stakes(figure), inTheEnd: true },
  };
}

export function noTaintRisk(figure: Figure, detail: string): Stated<GameEvent> {
  return { detail, forecast: { wont: stakes(figure), inTheEnd: true } };
}
