import type { Doing, Stated } from '../../play/option.ts';
import { waiversFor } from './costs.ts';
import type { GameEvent } from './events.ts';
import { doomedShip, friendsOf, type Hero, type View } from './game.ts';
import { extraKillOptions, hasExtraKills, type Result } from './results.ts';
import type { Roll, Ship } from './schemas.ts';
import { says, type Outcome } from './stakes.ts';

function outcomesOf(view: View, hero: Hero, result: Result): Outcome[] {
  switch (result.kind) {
    case 'destroy':
      return [{ type: 'threat-hit', threat: result.threat, source: '', faces: { length: result.dice } }];
    case 'mark':
      return [{ type: 'threat-marked', hero: hero.id, threat: result.threat, condition: result.condition }];
    case 'repair':
      return [{ type: 'ship-repaired', ship: result.ship, condition: result.condition }];
    case 'cure':
      return [{ type: 'condition-ended', hero: result.hero, condition: result.condition }];
    case 'forward':
      return [{ type: 'forward-gained', hero: result.hero, forward: { value: result.value } }];
    case 'inspire':
      return friendsOf(view, hero).map(({ id }) => ({
        type: 'forward-gained',
        hero: id,
        forward: { value: 1 },
      }));
    case 'note':
      return [{ type: 'threat-noted', threat: result.threat }];
    case 'build':
      return [{ type: 'items-set', hero: hero.id }];
    case 'story':
      return [];
  }
}

/** The ship that this roll's Cost will take with no further choice. */
function sunkBy({ game }: View, hero: Hero, { band, attempt }: Roll): Ship | undefined {
  return band === 'partial' && waiversFor(hero, attempt.move).length === 0
    ? doomedShip(game, hero)
    : undefined;
}

/** For the last pick of a roll: with shields down its Cost follows at once, so the button has to say so. */
export function thenTheCost(
  view: View,
  hero: Hero,
  roll: Roll,
  detail: string,
  hits: readonly Outcome[],
): Stated<GameEvent> {
  const ship = sunkBy(view, hero, roll);
  return ship
    ? says(
        `${detail}. Then the Cost: ${ship.name} is destroyed`,
        [{ type: 'ship-lost', ship: ship.id }],
        hits,
      )
    : says(detail, [], hits);
}

/** All that picking a result brings: the result, any extra kills, and a Cost that leaves no choice. */
export function statedResult(
  view: View,
  hero: Hero,
  roll: Roll,
  { detail, does }: Doing<Result>,
): Stated<GameEvent> {
  const will = outcomesOf(view, hero, does);
  const ship = sunkBy(view, hero, roll);
  const extra = roll.attempt.move === 'fight' && hasExtraKills(hero);
  const groups = extra ? extraKillOptions(view, hero, roll.attempt) : [];
  const kills = extra ? [null, ...groups.map(({ id }) => id)] : [];
  const hits = kills.map((threat): Outcome => ({ type: 'threat-hit', threat }));
  if (!ship) return says(detail, will, hits);
  if (does.kind === 'repair' && does.condition === 'shields-down')
    return says(`${detail}, which saves ${ship.name}`, will);
  const sinking = thenTheCost(view, hero, roll, detail, hits);
  const loss = sinking.forecast.will ?? [];
  // With several groups to hit, one more pick may come before the Cost.
  return groups.length > 1
    ? says(sinking.detail, will, [...hits, ...loss])
    : says(sinking.detail, [...will, ...loss], hits);
}
