import type { Id } from '../../engine/records.ts';
import { teller } from '../../table/state.ts';
import { mayTell, type Doing, type Stated } from '../../play/option.ts';
import { effectsOf, type Source } from './effects.ts';
import type { GameEvent } from './events.ts';
import {
  doomedShip,
  escortsWith,
  foes,
  natureOf,
  promptsOf,
  shipOf,
  type Game,
  type Hero,
  type View,
} from './game.ts';
import { says, type Outcome } from './stakes.ts';
import {
  conditionIds,
  conditions,
  costNames,
  escortIds,
  isShipCondition,
  shipConditionIds,
  type CostId,
  type MoveId,
} from './terms.ts';

export interface Cost {
  readonly cost: CostId;
  /** For lost troopers or starfighters: whose they are. */
  readonly leader?: Id;
}

type CostOption = Doing<Cost> & Stated<GameEvent>;

function plain(cost: CostId, detail: string, ...will: Outcome[]): CostOption {
  return { id: cost, label: costNames[cost], ...says(detail, will), icon: cost, does: { cost } };
}

/** Being hurt with an enemy on the table starts a battle, so the moves that need one are ready for that hit. */
export function hurtsInBattle(game: Game): boolean {
  return game.battle || (game.phase === 'playing' && foes(game).length > 0);
}

/** A once-a-battle move that would meet an injury now. */
export function readyInBattle(
  game: Game,
  hero: Hero,
  kind: 'ignore-injury' | 'trade-injury',
): Source | undefined {
  return hurtsInBattle(game)
    ? effectsOf(hero, kind).find(({ move }) => !hero.usedInBattle.includes(move))
    : undefined;
}

function escortLosses(view: View, hero: Hero): CostOption[] {
  return escortIds.flatMap((kind) =>
    escortsWith(view, hero, kind).map((leader) => ({
      id: `${kind}:${leader.id}`,
      label: leader.id === hero.id ? costNames[kind] : `Lose ${leader.name}’s ${kind}`,
      ...says(`Roll one die for how many, out of ${leader[kind]}`, [
        { type: 'escort-set', hero: leader.id, kind, faces: { length: 1 } },
      ]),
      icon: kind,
      does: { cost: kind, leader: leader.id },
    })),
  );
}

/** What an injury would meet: Armoured first, then One Amongst Millions, or nothing. */
export function guardAgainstInjury(
  view: View,
  hero: Hero,
): (Source & { readonly asks: boolean }) | undefined {
  const armour = readyInBattle(view.game, hero, 'ignore-injury');
  if (armour) return { ...armour, asks: false };
  const trade = readyInBattle(view.game, hero, 'trade-injury');
  const asked = promptsOf(view.game, hero.id).some(({ kind }) => kind === 'injury');
  return trade && !asked && escortLosses(view, hero).length > 0 ? { ...trade, asks: true } : undefined;
}

function wound(game: Game, hero: Hero): CostOption {
  if (hero.conditions.includes('injured')) return plain('injured', 'You are Injured already');
  const delayed = hurtsInBattle(game) && effectsOf(hero, 'delay-injury').length > 0;
  const detail = `${conditions.injured.effect}${delayed ? ', but not until the battle is over' : ''}`;
  return plain('injured', detail, { type: 'condition-gained', hero: hero.id, condition: 'injured', delayed });
}

function injury(view: View, hero: Hero): CostOption {
  const guard = guardAgainstInjury(view, hero);
  if (!guard) return wound(view.game, hero);
  return guard.asks
    ? plain('injured', `${guard.name}: your escort may take the hit for you`, {
        type: 'prompt-opened',
        prompt: { kind: 'injury', hero: hero.id },
      })
    : plain('injured', `${guard.name} stops this one`, {
        type: 'move-used',
        hero: hero.id,
        move: guard.move,
      });
}

/** Every Cost that would bite this hero, leaving aside a ship whose shields are down. */
function bitingCosts(view: View, own: Hero): CostOption[] {
  const { game } = view;
  const hero = own.id;
  const ship = shipOf(game, own);
  const story = [
    !game.alarm && plain('alarm', 'Every enemy knows that you are here', { type: 'alarm-set', raised: true }),
    !own.unconscious &&
      plain('unconscious', `No moves until ${teller(view.table, 'the')} wakes you`, {
        type: 'consciousness-set',
        hero,
      }),
    !own.separated &&
      plain('separated', 'You are cut off from your friends', { type: 'separation-set', hero }),
  ];
  return [
    ...conditionIds
      .filter((condition) => !own.conditions.includes(condition))
      .filter((condition) => condition !== 'tempted' || natureOf(own) === 'jedi')
      .map((condition) =>
        condition === 'injured'
          ? injury(view, own)
          : plain(condition, conditions[condition].effect, { type: 'condition-gained', hero, condition }),
      ),
    ...shipConditionIds.flatMap((condition) =>
      ship && !ship.conditions.includes(condition)
        ? plain(condition, conditions[condition].effect, { type: 'ship-damaged', ship: ship.id, condition })
        : [],
    ),
    ...escortLosses(view, own),
    ...story.filter((cost) => cost !== false),
    {
      ...plain('other', 'Say your own idea, and the table agrees to it'),
      asks: mayTell('What is your idea?'),
    },
  ];
}

/**
 * Who pays what when the MC imposes one Cost on several heroes. What they share (an escort, a ship, the
 * alarm) pays once, and an escort is lost by its own leader if they are among them.
 */
export function imposedOn(view: View, heroes: readonly Hero[], cost: CostId): [Hero, CostOption][] {
  const payers = new Map<string, [Hero, CostOption]>();
  for (const hero of heroes) {
    const option = bitingCosts(view, hero).find(({ does }) => does.cost === cost);
    if (!option) continue;
    const shared = cost === 'alarm' ? cost : isShipCondition(cost) ? hero.ship : option.does.leader;
    if (!payers.has(shared ?? hero.id) || shared === hero.id) payers.set(shared ?? hero.id, [hero, option]);
  }
  return [...payers.values()];
}

export function costsFor(view: View, hero: Hero, spared: string | null): CostOption[] {
  const doomed = doomedShip(view.game, hero);
  if (!doomed) return bitingCosts(view, hero).filter(({ id }) => id !== spared);
  const detail = `${doomed.name} is destroyed, and its crew take to the lifeboats`;
  return [plain('lose-ship', detail, { type: 'ship-lost', ship: doomed.id })];
}

/** The hero's unused moves that would let them off the Cost of this roll. */
export function waiversFor(hero: Hero, rolled: MoveId | undefined): Doing<Source>[] {
  return effectsOf(hero, 'waive-cost')
    .filter((waiver) => waiver.for === rolled && !hero.usedInAdventure.includes(waiver.move))
    .map((waiver) => ({
      id: `waive:${waiver.move}`,
      label: waiver.name,
      ...says('No Cost this time. Once an adventure', [{ type: 'move-used', move: waiver.move }]),
      icon: 'talents',
      does: waiver,
    }));
}

/** One Amongst Millions: the escort takes the hit, or the hero does. */
export function injuryOptions(view: View, hero: Hero): Doing<Cost>[] {
  const trades = readyInBattle(view.game, hero, 'trade-injury') ? escortLosses(view, hero) : [];
  return [...trades, { ...wound(view.game, hero), label: 'Take the hit yourself' }];
}
