import type { Id } from '../../engine/records.ts';
import { mayTell, type Doing } from '../../play/option.ts';
import { effectsOf, type Source } from './effects.ts';
import { doomedShip, escortsWith, natureOf, shipOf, type Game, type Hero, type View } from './game.ts';
import {
  conditionIds,
  conditions,
  costNames,
  escortIds,
  shipConditionIds,
  type CostId,
  type MoveId,
} from './terms.ts';

export interface Cost {
  readonly cost: CostId;
  /** For lost troopers or starfighters: whose they are. */
  readonly leader?: Id;
}

function plain(cost: CostId, detail: string): Doing<Cost> {
  return { id: cost, label: costNames[cost], detail, icon: cost, does: { cost } };
}

/** A once-a-battle move that is ready now. Outside a battle none is. */
export function readyInBattle(
  game: Game,
  hero: Hero,
  kind: 'ignore-injury' | 'trade-injury',
): Source | undefined {
  return game.battle
    ? effectsOf(hero, kind).find(({ move }) => !hero.usedInBattle.includes(move))
    : undefined;
}

export function escortLosses(view: View, hero: Hero): Doing<Cost>[] {
  return escortIds.flatMap((kind) =>
    escortsWith(view, hero, kind).map((leader) => ({
      id: `${kind}:${leader.id}`,
      label: leader.id === hero.id ? costNames[kind] : `Lose ${leader.name}’s ${kind}`,
      detail: `Roll one die for how many, out of ${leader[kind]}`,
      icon: kind,
      does: { cost: kind, leader: leader.id },
    })),
  );
}

function injuryDetail(game: Game, hero: Hero): string {
  const armour = readyInBattle(game, hero, 'ignore-injury');
  if (armour) return `${armour.name} stops this one`;
  const delayed = game.battle && effectsOf(hero, 'delay-injury').length > 0;
  return `${conditions.injured.effect}${delayed ? ', but not until the battle is over' : ''}`;
}

/** Every Cost that would bite this hero, leaving aside a ship whose shields are down. */
export function bitingCosts(view: View, hero: Hero): Doing<Cost>[] {
  const { game } = view;
  const ship = shipOf(game, hero);
  return [
    ...conditionIds
      .filter((condition) => !hero.conditions.includes(condition))
      .filter((condition) => condition !== 'tempted' || natureOf(hero) === 'jedi')
      .map((each) => plain(each, each === 'injured' ? injuryDetail(game, hero) : conditions[each].effect)),
    ...shipConditionIds
      .filter((condition) => ship && !ship.conditions.includes(condition))
      .map((condition) => plain(condition, conditions[condition].effect)),
    ...escortLosses(view, hero),
    ...(game.alarm ? [] : [plain('alarm', 'Every enemy knows that you are here')]),
    ...(hero.unconscious ? [] : [plain('unconscious', 'No moves until the MC wakes you')]),
    ...(hero.separated ? [] : [plain('separated', 'You are cut off from your friends')]),
    {
      ...plain('other', 'Say your own idea, and the table agrees to it'),
      asks: mayTell('What is your idea?'),
    },
  ];
}

export function costsFor(view: View, hero: Hero, spared: string | null): Doing<Cost>[] {
  const doomed = doomedShip(view.game, hero);
  if (doomed) return [plain('lose-ship', `${doomed.name} is destroyed, and its crew take to the lifeboats`)];
  return bitingCosts(view, hero).filter(({ id }) => id !== spared);
}

/** The hero's unused moves that would let them off the Cost of this roll. */
export function waiversFor(hero: Hero, rolled: MoveId | undefined): Doing<Source>[] {
  return effectsOf(hero, 'waive-cost')
    .filter((waiver) => waiver.for === rolled && !hero.usedInAdventure.includes(waiver.move))
    .map((waiver) => ({
      id: `waive:${waiver.move}`,
      label: waiver.name,
      detail: 'No Cost this time. Once an adventure',
      icon: 'talents',
      does: waiver,
    }));
}

/** One Amongst Millions: the escort takes the hit, or the hero does. */
export function injuryOptions(view: View, hero: Hero): Doing<Cost>[] {
  const trades = readyInBattle(view.game, hero, 'trade-injury') ? escortLosses(view, hero) : [];
  return [...trades, { ...plain('injured', injuryDetail(view.game, hero)), label: 'Take the hit yourself' }];
}
