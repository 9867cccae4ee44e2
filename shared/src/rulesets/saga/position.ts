import type { Id } from '../../engine/records.ts';
import { listed } from '../../engine/words.ts';
import { affordable, one, whyNotAct, type Cost } from './actions.ts';
import {
  bandOf,
  inMeleeWith,
  isFlanking,
  isUp,
  plightOf,
  speedOf,
  type Combatant,
  type Game,
  type View,
} from './game.ts';
import type { Manoeuvre, Shift, Weapon } from './schemas.ts';
import { bandIds, bandNames, type Band } from './terms.ts';

export function shiftCost(speed: number, from: Band, to: Band): Cost {
  const close = from === 'melee' || to === 'melee';
  if (speed > 10) return one(close ? 'swift' : 'move');
  return { action: 'move', count: (close ? 1 : 2) + (speed < 5 ? 1 : 0) };
}

export function whyNotOpponent({ game, table }: View, who: Combatant, target: Combatant): string | undefined {
  const { name } = target.block;
  if (!game.order) return 'There is no fight just now.';
  if (target.side === who.side) return `${name} is not an opponent.`;
  if (target.fate === 'dead') return `${name} is ${plightOf(target)}.`;
  if (table.sittingOut.includes(target.id)) return `${name} is sitting out.`;
  return bandOf(game, who.id, target.id) ? undefined : `${name} is not in this fight.`;
}

/** Whether the bands allow it at all, whoever's turn it is. */
export function whyNoShift(game: Game, who: Combatant, { from, to }: Shift): string | undefined {
  if (from === to) return `They are at ${bandNames[to]} already.`;
  if (to === 'unreachable') return 'Only the MC can put someone out of reach.';
  if (from === 'unreachable' && !who.block.flyer) return 'Only a flyer can cross that gap.';
  if (speedOf(who) === 0) return `${who.block.name} cannot move.`;
  const leap = Math.abs(bandIds.indexOf(from) - bandIds.indexOf(to)) > 1;
  if (leap && (from === 'melee' || to === 'melee'))
    return 'The way in and out of Melee is through Point Blank.';
  return leap && game.options.oneBand ? 'At this table, a shift is one band at a time.' : undefined;
}

/** Actions paid still count if the opponent has moved since, as long as it is the same sort of shift. */
export function continues(earlier: Shift, shift: Shift): boolean {
  const sameSort = (earlier.from === 'melee') === (shift.from === 'melee');
  return earlier.target === shift.target && earlier.to === shift.to && sameSort;
}

export function opportunityWeapons({ block }: Combatant): (Weapon & { readonly index: number })[] {
  return block.attacks.flatMap((weapon, index) =>
    weapon.kind === 'melee' || weapon.kind === 'pistol' ? { ...weapon, index } : [],
  );
}

export function mayReact({ game, table }: View, who: Combatant, mover: Id): boolean {
  return (
    isUp(who) &&
    bandOf(game, who.id, mover) === 'melee' &&
    who.reactedIn !== game.order?.round &&
    !table.sittingOut.includes(who.id) &&
    opportunityWeapons(who).length > 0
  );
}

/** Those whose Melee a manoeuvre leaves. */
export function leftBehind(game: Game, mover: Combatant, manoeuvre: Manoeuvre): Combatant[] {
  return inMeleeWith(game, mover).filter(({ id }) =>
    manoeuvre.kind === 'flank' ? id !== manoeuvre.target : id === manoeuvre.shift.target,
  );
}

export function provokedBy(view: View, mover: Combatant, manoeuvre: Manoeuvre): Combatant[] {
  return leftBehind(view.game, mover, manoeuvre).filter((other) => mayReact(view, other, mover.id));
}

export function provokesWords(provoked: readonly Combatant[]): string {
  return `Provokes ${listed(provoked.map(({ block }) => block.name)) || 'nobody'}.`;
}

export interface ShiftPlan {
  readonly shift: Shift;
  readonly cost: Cost;
  /** Paid before now. */
  readonly paid: number;
  /** To be paid now. */
  readonly paying: Cost;
  readonly arrives: boolean;
  readonly provokes: readonly Combatant[];
  /** Why the bands forbid it, and why it cannot be done now, for that or any other reason. */
  readonly barred: string | undefined;
  readonly why: string | undefined;
}

interface Wish {
  readonly to: Band;
  /** Left out, it is as much as the turn has left. */
  readonly pay?: number | undefined;
  readonly keep?: Id;
}

export function planShift(view: View, who: Combatant, target: Combatant, { to, pay, keep }: Wish): ShiftPlan {
  const { game } = view;
  const shift = { target: target.id, from: bandOf(game, who.id, target.id) ?? to, to, keep: keep ?? null };
  const cost = shiftCost(speedOf(who), shift.from, to);
  const paid = who.shifting && continues(who.shifting.shift, shift) ? who.shifting.paid : 0;
  const owed = Math.max(1, cost.count - paid);
  const count = Math.min(owed, pay ?? Math.max(1, affordable(game.actions, cost.action)));
  const paying = { action: cost.action, count };
  const barred = whyNotOpponent(view, who, target) ?? whyNoShift(game, who, shift);
  const provokes = provokedBy(view, who, { kind: 'shift', mover: who.id, shift });
  const why = barred ?? whyNotAct(view, who, paying);
  return { shift, cost, paid, paying, arrives: count === owed, provokes, barred, why };
}

/** The allies who could be the other half of a flank. One who is not flanking yet comes first. */
export function partnersFor(game: Game, who: Combatant, target: Combatant): Combatant[] {
  const busy = ({ id }: Combatant): number => Number(isFlanking(game, id, target.id));
  return inMeleeWith(game, target)
    .filter(({ id }) => id !== who.id)
    .sort((a, b) => busy(a) - busy(b));
}

export function whyNoFlank(view: View, who: Combatant, target: Combatant): string | undefined {
  const { game } = view;
  const { name } = target.block;
  const band = bandOf(game, who.id, target.id);
  const why = whyNotOpponent(view, who, target);
  if (why) return why;
  if (!isUp(target)) return `${name} is ${plightOf(target)}.`;
  if (speedOf(who) === 0) return `${who.block.name} cannot move.`;
  if (isFlanking(game, who.id, target.id)) return `${who.block.name} is flanking ${name} already.`;
  if (band !== 'melee' && band !== 'point-blank') return `To flank ${name}, get to Point Blank first.`;
  return partnersFor(game, who, target).length > 0
    ? undefined
    : `To flank ${name}, an ally must be in Melee with them.`;
}

/** Those who flank someone together with `keep`. */
export function otherFlankers({ flanks }: Game, who: Id, keep: Id): Id[] {
  return flanks
    .filter(({ target, flankers }) => target === who && flankers.includes(keep))
    .flatMap(({ flankers }) => flankers.filter((id) => id !== keep));
}
