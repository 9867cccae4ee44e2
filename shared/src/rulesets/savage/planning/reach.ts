import { vehicleOf, type Figure, type Game } from '../game.ts';
import type { SentIntent } from '../intents.ts';
import { powers } from '../lists/powers.ts';
import { armsOf } from './attack.ts';
import { armsLength, gapOf, isMeasured } from './field.ts';
import { valuesOf } from './values.ts';

// Off the map nobody walks. Whoever strikes or touches someone goes to them as part of the action.

/** Pace 6 and the best run. It is also where foes start, so nobody has to ask for that much. */
const usualRun = 12;

export interface Approach {
  readonly target: Figure;
  readonly inches: number;
  /** Further than a turn's run, so the GM has to say that they get there. */
  readonly far: boolean;
}

/** How far past arm's length an action reaches, if it needs its target that near. */
function reachOf(game: Game, figure: Figure, intent: SentIntent): number | undefined {
  if (intent.type === 'heal' || intent.type === 'repair-shield') return 0;
  if (intent.type === 'cast') return powers[intent.power].range === 'touch' ? 0 : undefined;
  if (intent.type !== 'attack') return undefined;
  const { weapon = 0, mounted = false } = intent;
  const arm = armsOf(game, figure).find(
    ({ index, holder }) => index === weapon && (holder !== figure) === mounted,
  );
  return arm?.weapon.range === 0 ? arm.weapon.reach : undefined;
}

/** The ground that an action would have to cover first, if any. */
export function approachFor(game: Game, figure: Figure, intent: SentIntent): Approach | undefined {
  const reach = reachOf(game, figure, intent);
  const target = 'target' in intent ? game.figures[intent.target ?? ''] : undefined;
  if (reach === undefined || !target || isMeasured(game, figure, target)) return undefined;
  const inches = gapOf(game, figure, target);
  if (inches <= armsLength + reach) return undefined;
  const mover = vehicleOf(game, figure) ?? figure;
  const most = Math.max(usualRun, valuesOf(game, mover).pace + 6);
  return { target, inches, far: inches > most + reach };
}

export function approachWords({ target, inches, far }: Approach, isGm: boolean): string {
  const away = `${target.name} is ${inches}″ away`;
  if (!far) return `${away}. You go to them first.`;
  return `${away}. ${isGm ? 'Roll only if they can get there.' : 'The GM says whether you get there.'}`;
}
