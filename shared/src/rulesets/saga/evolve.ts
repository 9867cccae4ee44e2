import { amend, drop, dropIfAny, need, put, type ById, type Id } from '../../engine/records.ts';
import type { OrderEvent } from '../combat/events.ts';
import { evolveOrder } from '../combat/order.ts';
import type { EventOf, GameEvent } from './events.ts';
import { newGame, type Combatant, type Game } from './game.ts';
import type { Band } from './terms.ts';

const betweenFights = { aiming: false, recovering: 0, shifting: null, turnIn: 0, reactedIn: 0 };

function change(
  game: Game,
  who: Id,
  how: Partial<Combatant> | ((one: Combatant) => Partial<Combatant>),
): Game {
  return { ...game, combatants: amend(game.combatants, who, how) };
}

function counting(game: Game, who: Id, what: keyof Combatant['tally']): Game {
  return change(game, who, ({ tally }) => ({ tally: { ...tally, [what]: tally[what] + 1 } }));
}

function mapped<T>(record: ById<T>, to: (item: T) => T): ById<T> {
  return Object.fromEntries(Object.entries(record).map(([id, item]) => [id, to(item)]));
}

function placed(game: Game, from: readonly Id[], to: readonly Id[], band: Band): Game {
  const rows: Record<Id, Record<Id, Band>> = {};
  for (const a of from) {
    for (const b of to.filter((other) => other !== a)) {
      const [first, second] = a < b ? [a, b] : [b, a];
      (rows[first] ??= { ...game.bands[first] })[second] = band;
    }
  }
  return { ...game, bands: { ...game.bands, ...rows } };
}

function added({ who: id, seat, side, block }: EventOf<'combatant-added'>): Combatant {
  const { hp, forcePoints } = block;
  const tally = { attacks: 0, checks: 0, blows: 0 };
  return {
    id,
    seat,
    side,
    block,
    hp,
    step: 0,
    fate: 'up',
    forcePoints,
    winded: false,
    cover: false,
    ...betweenFights,
    tally,
  };
}

function removed(game: Game, who: Id): Game {
  const one = need(game.combatants, who);
  return {
    ...game,
    combatants: drop(game.combatants, who),
    departed: (one.seat ?? one.fallenFrom) ? put(game.departed, one) : game.departed,
    bands: mapped(drop(game.bands, who), (row) => drop(row, who)),
  };
}

function corrected(one: Combatant, { values }: EventOf<'combatant-corrected'>): Partial<Combatant> {
  const { hp = one.hp, step = one.step, fate = one.fate, forcePoints = one.forcePoints } = values;
  const { winded = one.winded, cover = one.cover, seat = one.seat } = values;
  const block = values.darkSide === undefined ? one.block : { ...one.block, darkSide: values.darkSide };
  return { hp, step, fate, forcePoints, winded, cover, seat, block };
}

function ordered(before: Game, event: OrderEvent): Game {
  const game = { ...before, order: evolveOrder(before.order, event) };
  if (event.type === 'fight-started') return { ...game, fights: game.fights + 1 };
  if (event.type === 'turn-started') return change(game, event.who, { turnIn: game.order?.round ?? 0 });
  if (event.type !== 'fight-ended') return game;
  const combatants = mapped(game.combatants, (one) => ({ ...one, ...betweenFights, cover: false }));
  return { ...game, combatants, actions: newGame.actions, bands: {}, flanks: [] };
}

export function evolve(game: Game, event: GameEvent): Game {
  switch (event.type) {
    case 'combatant-added':
      return {
        ...game,
        combatants: put(game.combatants, added(event)),
        departed: dropIfAny(game.departed, event.replaces),
      };
    case 'combatant-removed':
      return removed(game, event.who);
    case 'block-changed':
      return change(game, event.who, { block: event.block, hp: event.hp, forcePoints: event.forcePoints });
    case 'combatant-corrected':
      return change(game, event.who, (one) => corrected(one, event));
    case 'group-hidden':
      return { ...game, hidden: put(game.hidden, event.group) };
    case 'group-unhidden':
      return { ...game, hidden: drop(game.hidden, event.group) };
    case 'options-set':
      return { ...game, options: event.options };
    case 'actions-set':
      return { ...game, actions: event.left };
    case 'bands-set':
      return placed(
        event.why === 'opening' ? { ...game, opening: event.band } : game,
        event.from,
        event.to,
        event.band,
      );
    case 'shift-paid':
      return change(game, event.who, { shifting: { shift: event.shift, paid: event.paid }, aiming: false });
    case 'shift-dropped':
      return change(game, event.who, { shifting: null });
    case 'shifted': {
      const moved = placed(game, [event.who], [event.shift.target], event.shift.to);
      return change(moved, event.who, { shifting: null, aiming: false });
    }
    case 'flank-made':
      return change({ ...game, flanks: [...game.flanks, event.flank] }, event.flank.flankers[0], {
        aiming: false,
      });
    case 'flank-ended': {
      const key = ({ target, flankers }: typeof event.flank): string => [target, ...flankers].join();
      return { ...game, flanks: game.flanks.filter((flank) => key(flank) !== key(event.flank)) };
    }
    case 'aimed':
      return change(game, event.who, { aiming: true });
    case 'attack-rolled': {
      const used = event.opportunity ? { reactedIn: game.order?.round ?? 0 } : { aiming: false };
      return counting(change(game, event.who, used), event.who, 'attacks');
    }
    case 'damage-rolled':
      return event.by ? game : counting(game, event.target, 'blows');
    case 'damage-taken':
      return change(game, event.who, { hp: event.hp, step: event.step });
    case 'fell':
      return change(game, event.who, { fate: event.fate });
    case 'force-point-spent':
      return change(game, event.who, { forcePoints: event.left });
    case 'recovered':
      return change(game, event.who, { recovering: event.paid, step: event.step });
    case 'second-wind-caught':
      return change(game, event.who, { hp: event.hp, winded: true });
    case 'rested':
      return change(game, event.who, { hp: event.hp, step: event.step, fate: 'up', winded: false });
    case 'check-rolled':
      return counting(game, event.who, 'checks');
    case 'dark-side-changed':
      return change(game, event.who, ({ block }) => ({
        block: { ...block, darkSide: event.score },
        forcePoints: event.forcePoints,
      }));
    case 'hero-fell':
      return change(game, event.who, ({ seat }) => ({
        seat: null,
        fallenFrom: seat,
        side: 'foes',
        shifting: null,
      }));
    case 'hero-returned':
      return change(game, event.who, ({ seat, fallenFrom = null }) => ({
        seat: seat ?? fallenFrom,
        fallenFrom: null,
        side: 'heroes',
        shifting: null,
      }));
    case 'prompt-opened':
      return { ...game, prompts: put(game.prompts, event.prompt) };
    case 'prompt-closed':
      return { ...game, prompts: drop(game.prompts, event.prompt) };
    case 'initiative-rolled':
    case 'initiative-set':
    case 'stepped-in':
    case 'opportunity-passed':
    case 'roll-called':
    case 'roll-declined':
    case 'temptation-answered':
    case 'mc-moved':
      return game;
    default:
      return ordered(game, event);
  }
}
