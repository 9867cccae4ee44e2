import type { Id } from '../../engine/records.ts';
import { allotted, type HardEffect, type Lot } from '../../play/mc-moves.ts';
import { guardAgainstInjury, imposedOn } from './costs.ts';
import type { GameEvent } from './events.ts';
import { doomedShip, party, shipOf, type Hero, type View } from './game.ts';
import type { McMoveId } from './mc-moves.ts';
import { says, type Outcome } from './stakes.ts';
import { conditions, isShipCondition, type Condition, type CostId } from './terms.ts';

type Fate = Lot<GameEvent>;

const arrivals: Outcome[] = [{ type: 'threat-added' }, { type: 'threat-grew' }];

/** With nothing to follow, it says that the thing is so already. */
function lot(name: string, befalls: string, news: Outcome | false): Fate {
  return news ? { name, befalls, will: [news] } : { name, befalls: `${befalls} already` };
}

function gains({ id: hero, name, conditions: held }: Hero, condition: Condition): Fate {
  const news = !held.includes(condition) && ({ type: 'condition-gained', hero, condition } as const);
  return lot(name, `is|are ${conditions[condition].name}`, news);
}

function cutOff({ id: hero, name, separated }: Hero): Fate {
  return lot(name, 'is|are separated', !separated && { type: 'separation-set', hero });
}

function hurt(view: View, hero: Hero): Fate {
  const guard = hero.conditions.includes('injured') ? undefined : guardAgainstInjury(view, hero);
  if (!guard) return gains(hero, 'injured');
  return guard.asks
    ? lot(hero.name, 'is|are Injured, unless an escort takes the hit', {
        type: 'prompt-opened',
        prompt: { kind: 'injury', hero: hero.id },
      })
    : lot(hero.name, `is|are saved by ${guard.name}`, { type: 'move-used', hero: hero.id, move: guard.move });
}

function gearFails({ game }: View, heroes: readonly Hero[]): Fate[] {
  const ships = new Set(heroes.flatMap((hero) => shipOf(game, hero) ?? []));
  const condition = 'guns-jammed';
  return [
    ...[...ships].map(({ id: ship, name, conditions: held }) =>
      lot(
        name,
        'has|have jammed guns',
        !held.includes(condition) && { type: 'ship-damaged', ship, condition },
      ),
    ),
    ...heroes.filter(({ ship }) => !ship).map((hero) => gains(hero, 'unarmed')),
  ];
}

function imposed(view: View, heroes: readonly Hero[], cost: CostId | undefined): Fate[] {
  if (!cost) return heroes.map(({ name }) => ({ name, befalls: 'pays|pay a Cost that you pick' }));
  const payers = imposedOn(view, heroes, cost);
  if (payers.length === 0) return heroes.map(({ name }) => ({ name, befalls: 'would lose nothing by that' }));
  return payers.map(([hero, { does, forecast }]): Fate => {
    const { will = [] } = forecast;
    const leader = view.game.heroes[does.leader ?? ''];
    if (leader) return { name: leader.name, befalls: `loses|lose one die of ${cost}`, will };
    if (isShipCondition(cost))
      return {
        name: shipOf(view.game, hero)?.name ?? '',
        befalls: `gets|get ${conditions[cost].name}`,
        will,
      };
    if (cost === 'injured') return hurt(view, hero);
    if (cost === 'angry' || cost === 'unarmed') return gains(hero, cost);
    if (cost === 'separated') return cutOff(hero);
    if (cost === 'alarm') return { name: 'The alarm', befalls: 'goes off', will };
    const befalls = cost === 'unconscious' ? 'is|are knocked out' : 'pays|pay the Cost that you tell';
    return { name: hero.name, befalls, will };
  });
}

/** Whatever Cost is meant, a crew whose shields are down pays with its ship. */
function costing(
  view: View,
  heroes: readonly Hero[],
  others: (safe: Hero[]) => Fate[],
): HardEffect<GameEvent> {
  const doomed = [...new Set(heroes.flatMap((hero) => doomedShip(view.game, hero) ?? []))];
  const lots = [
    ...doomed.map(({ id: ship, name }) =>
      lot(name, 'has|have no shields, and will be destroyed', { type: 'ship-lost', ship }),
    ),
    ...others(heroes.filter((hero) => !doomedShip(view.game, hero))),
  ];
  return { ...says(...allotted(lots)), ...(doomed.length > 0 && { drastic: true }) };
}

/** Nothing, for a move that is story only. No heroes named is the whole party. */
export function hardEffect(
  view: View,
  move: McMoveId | null | undefined,
  named: readonly Id[],
  cost?: CostId,
): HardEffect<GameEvent> | undefined {
  const heroes = named.length > 0 ? named.flatMap((id) => view.game.heroes[id] ?? []) : party(view);
  const each = (fate: (hero: Hero) => Fate | Fate[]): HardEffect<GameEvent> =>
    says(...allotted(heroes.flatMap(fate)));
  switch (move) {
    case 'clankers-arrive':
      return view.game.battle
        ? says('More enemies join the battle', [], arrivals)
        : says('Enemies arrive, and a battle starts', [{ type: 'battle-started' }], arrivals);
    case 'impose-cost':
      return costing(view, heroes, (safe) => imposed(view, safe, cost));
    case 'make-them-pay':
      return costing(view, heroes, (safe) =>
        safe.map(({ id: hero, name }) =>
          lot(name, 'picks|pick a Cost', { type: 'prompt-opened', prompt: { kind: 'cost', hero } }),
        ),
      );
    case 'separate':
      return each(cutOff);
    case 'capture':
      return each((hero) => [cutOff(hero), gains(hero, 'unarmed')]);
    case 'trade-blows':
    case 'hurt':
      return each((hero) => hurt(view, hero));
    case 'take-their-things':
      return each((hero) => gains(hero, 'unarmed'));
    case 'turn-their-gear':
      return says(...allotted(gearFails(view, heroes)));
    default:
      return undefined;
  }
}
