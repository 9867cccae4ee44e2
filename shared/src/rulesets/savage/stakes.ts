import type { Pattern } from '../../engine/forecast.ts';
import type { Stated } from '../../play/option.ts';
import type { GameEvent } from './events.ts';
import type { Figure } from './game.ts';
import type { Fate } from './terms.ts';

export type Outcome = Pattern<GameEvent>;

/** A fight moves on by itself after an action, to other figures' rolls. So words answer only for what they list. */
export function says(
  detail: string,
  will: readonly Outcome[],
  wont: readonly Outcome[] = [],
): Stated<GameEvent> {
  return { detail, forecast: { will, wont } };
}

export function meets({ id }: Figure, fate: Fate): Outcome {
  return { type: 'figure-changed', figure: id, to: { fate } };
}
