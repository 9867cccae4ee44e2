import { orderViolations } from '../combat/order.ts';
import {
  areFlyingVehicles,
  bandOf,
  everyone,
  fighters,
  isUp,
  reactionsIn,
  type Combatant,
  type Game,
  type View,
} from './game.ts';
import type { Flank } from './schemas.ts';
import { most } from './terms.ts';

/** A flank lasts while all three are up and both flankers are in Melee with the target. */
export function holds(game: Game, { target, flankers }: Flank): boolean {
  const standing = [target, ...flankers].every((id) => game.combatants[id] && isUp(game.combatants[id]));
  return standing && flankers.every((id) => bandOf(game, id, target) === 'melee');
}

function violationsOf({ block, hp, fate }: Combatant): string[] {
  return [
    ...(hp > block.hp ? [`${block.name} has more hit points than their maximum`] : []),
    ...(hp === 0 && fate === 'up' ? [`${block.name} is up with no hit points`] : []),
  ];
}

function pairViolations(game: Game): string[] {
  const all = fighters(game);
  const isWrong = (a: Combatant, b: Combatant): boolean => {
    const band = bandOf(game, a.id, b.id);
    return !band || (band === 'unreachable' && areFlyingVehicles(a, b));
  };
  const wrong = all.some((a) => all.some((b) => a.id < b.id && isWrong(a, b)));
  return wrong ? ['two combatants have no band, or one that they cannot have'] : [];
}

export function violations({ game }: View): string[] {
  const current = game.combatants[game.order?.current ?? ''];
  const stalled = game.order && !(current && isUp(current)) && reactionsIn(game).length === 0;
  return [
    ...everyone(game).flatMap(violationsOf),
    ...orderViolations(game.order, (who) => who in game.combatants),
    ...pairViolations(game),
    ...(stalled ? ['the fight waits for nobody who can act'] : []),
    ...(game.flanks.every((flank) => holds(game, flank)) ? [] : ['a flank has outlasted its melee']),
    ...(Object.values(game.prompts).every(({ who }) => who in game.combatants)
      ? []
      : ['a prompt waits for someone who has gone']),
    ...(everyone(game).length > most.combatants ? ['there are too many combatants'] : []),
  ];
}
