import { sum } from '../../../engine/dice.ts';
import { totalOf } from '../../../engine/modifier.ts';
import type { Id } from '../../../engine/records.ts';
import type { EventOf } from '../events.ts';
import { gapOf } from '../planning/field.ts';
import { isUp, membersOf, type Figure, type Game, type GameTransaction } from '../game.ts';
import { ace } from '../planning/roll.ts';
import type { Damage } from '../schemas.ts';
import { has } from '../building/sheet.ts';
import { part, valuesOf } from '../planning/values.ts';
import type { Blow, Step, StepOf } from '../steps.ts';
import { change } from './changes.ts';
import { breakGenerator, provoke } from './wounds.ts';

/** Damage that nobody aimed. */
export function hazard(name: string, damage: Damage, more: Partial<Blow> = {}): Blow {
  return {
    by: null,
    name,
    damage,
    strength: null,
    modifiers: [],
    ap: 0,
    heavy: false,
    called: null,
    arc: 'front',
    ...more,
  };
}

export function fallen(target: Id, inches: number, less: number, key: Id): Step[] {
  const dice = Math.min(10, Math.floor(inches / 2));
  const blow = hazard(
    'The fall',
    { dice, sides: 6, plus: dice },
    { modifiers: part('Force Leap', -less), arc: null },
  );
  return [{ kind: 'hit', target, blow, raise: false, key }];
}

function rollDamage(tx: GameTransaction, target: Figure, { blow, raise, key }: StepOf<'hit'>): number {
  const { damage, strength, by, name } = blow;
  type Rolled = EventOf<'damage-rolled'>['dice'];
  const roll = (count: number, sides: number, what: string): Rolled =>
    ace(tx.dice, count, sides, `${key}-${what}`).map((faces) => ({ sides, faces, counts: true }));
  const own = strength
    ? [...roll(1, strength.sides, 'a'), ...roll(Number(strength.wild), 6, 'w')]
    : roll(damage.dice, damage.sides, 'a');
  const [best] = own.toSorted((a, b) => sum(b.faces) - sum(a.faces));
  const dice = [
    ...own.map((die) => ({ ...die, counts: !strength || die === best })),
    ...roll(Number(raise), 6, 'r'),
  ];
  const vital = blow.called === 'head' && !has(target.sheet, 'construct') && !target.sheet.vehicle;
  const modifiers = [...part(name, damage.plus), ...blow.modifiers, ...part('Head shot', vital && 4)];
  const total = sum(dice.flatMap(({ faces, counts }) => (counts ? faces : []))) + totalOf(modifiers);
  tx.emit({ type: 'damage-rolled', target: target.id, by, name, dice, modifiers, total });
  return total;
}

/** What is left of the damage after the shield on that side, or null if none is. */
function pastShield(tx: GameTransaction, target: Figure, blow: Blow, damage: number): number | null {
  const index = target.sheet.shields.findIndex(
    ({ arc }, at) => (arc === 'all' || arc === blow.arc) && (target.shields[at] ?? 0) > 0,
  );
  const [shield, left = 0] = [target.sheet.shields[index], target.shields[index]];
  if (!shield || blow.arc === null) return damage;
  const bites = damage >= shield.toughness && (blow.heavy || !shield.heavy);
  if (bites && blow.called === 'generator') {
    breakGenerator(tx, target);
    return null;
  }
  const hits = bites ? Math.min(left, 1 + Math.floor((damage - shield.toughness) / 4)) : 0;
  const through = hits === left ? damage - shield.toughness - 4 * (left - 1) : 0;
  tx.emit({ type: 'shield-struck', target: target.id, shield: index, hits, left: left - hits, through });
  return through > 0 ? through : null;
}

function toughnessAgainst(game: Game, target: Figure, { ap, called }: Blow): number {
  const { toughness, armour } = valuesOf(game, target);
  const { armour: worn } = target.sheet;
  const bare = called === 'limb' && worn && !worn.limbs ? worn.protection : 0;
  return toughness - bare - Math.max(0, Math.min(ap, armour - bare));
}

/** Hits that are left over when an Extra drops go to a comrade within 2″. */
function struck(game: Game, id: Id, { by }: Blow): Figure | undefined {
  const aimedAt = game.figures[id];
  if (!aimedAt || aimedAt.fate === 'up') return aimedAt?.retired ? undefined : aimedAt;
  const isNear = (other: Figure): boolean =>
    other.id !== by && isUp(other) && gapOf(game, aimedAt, other) <= 2;
  const shooter = game.figures[by ?? ''];
  return shooter && shooter.unit !== aimedAt.unit ? membersOf(game, aimedAt.unit).find(isNear) : undefined;
}

export function hit(tx: GameTransaction, step: StepOf<'hit'>): Step[] {
  const { blow, key } = step;
  const target = struck(tx.state.game, step.target, blow);
  if (!target) return [];
  const damage = pastShield(tx, target, blow, rollDamage(tx, target, step));
  if (damage === null) return [];

  const toughness = toughnessAgainst(tx.state.game, target, blow);
  const raises = Math.floor((damage - toughness) / 4);
  const armoured = target.sheet.heavyArmour && !blow.heavy;
  if (blow.called === 'generator' && !armoured && raises >= 0 && target.generator) {
    breakGenerator(tx, target);
    return [];
  }
  const wounds = armoured || raises < 0 ? 0 : Math.max(raises, Number(target.shaken));
  const shakes = raises >= 0 && !target.sheet.vehicle;
  const result = armoured ? 'armoured' : wounds > 0 ? 'wounded' : shakes ? 'shaken' : 'unhurt';
  tx.emit({ type: 'hit-landed', target: target.id, by: blow.by, damage, toughness, result, wounds });
  if (result === 'wounded') return [{ kind: 'hurt', target: target.id, wounds, key }];
  if (result !== 'shaken') return [];
  change(tx, target.id, 'shaken', { shaken: true });
  return provoke(tx, target.id, key);
}
