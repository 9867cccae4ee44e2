import { totalOf, type Modifier } from '../../engine/modifier.ts';
import { loosely } from '../../engine/words.ts';
import {
  bandOf,
  conditionOf,
  inMeleeWith,
  isFlanking,
  part,
  type Combatant,
  type Game,
  type View,
} from './game.ts';
import { whyNotOpponent } from './position.ts';
import type { Block, Check, Weapon } from './schemas.ts';
import { bandNames, rangePenalty, type Band } from './terms.ts';

export type Outcome = 'miss' | 'hit' | 'critical';

export function outcomeOf(face: number, bonus: number, against: number): Outcome {
  if (face === 20) return 'critical';
  return face > 1 && face + bonus >= against ? 'hit' : 'miss';
}

function share(test: (face: number) => boolean): number {
  return Array.from({ length: 20 }, (_, index) => index + 1).filter(test).length / 20;
}

/** `success` is any hit, so it includes `critical`. */
export function attackOdds(bonus: number, against: number): Record<'miss' | 'success' | 'critical', number> {
  return {
    miss: share((face) => outcomeOf(face, bonus, against) === 'miss'),
    success: share((face) => outcomeOf(face, bonus, against) !== 'miss'),
    critical: share((face) => outcomeOf(face, bonus, against) === 'critical'),
  };
}

/** A natural 20 or 1 is nothing special on a check. */
export function checkOdds(bonus: number, dc: number): Record<'miss' | 'success', number> {
  return { miss: share((face) => face + bonus < dc), success: share((face) => face + bonus >= dc) };
}

/** The band that a shot is fired at. */
function rangeTo(game: Game, who: Combatant, target: Combatant): Band {
  const band = bandOf(game, who.id, target.id) ?? 'unreachable';
  return band === 'unreachable' ? game.options.across : band;
}

export function whyNoAttack(
  view: View,
  who: Combatant,
  target: Combatant,
  weapon: Weapon,
): string | undefined {
  const { name } = target.block;
  const range = rangeTo(view.game, who, target);
  const why = whyNotOpponent(view, who, target);
  if (why) return why;
  if (weapon.kind === 'melee' && range !== 'melee') return `${weapon.name} needs Melee with ${name}.`;
  return range === 'unreachable' ? `No shot can reach ${name}.` : undefined;
}

export interface AttackSum {
  readonly modifiers: Modifier[];
  readonly defence: Modifier[];
  readonly against: number;
  readonly odds: ReturnType<typeof attackOdds>;
}

export function attackSum(
  game: Game,
  who: Combatant,
  target: Combatant,
  weapon: Weapon,
  adjust = 0,
): AttackSum {
  const range = rangeTo(game, who, target);
  const shot = weapon.kind !== 'melee';
  const crowded =
    shot && !hasPreciseShot(who.block) && inMeleeWith(game, target).some(({ id }) => id !== who.id);
  const covered = target.cover && range !== 'melee' && !who.aiming;
  const modifiers = [
    { source: weapon.name, value: weapon.bonus },
    ...part(`${bandNames[range]} range`, rangePenalty(weapon.kind, range)),
    ...part('Flanking', !shot && isFlanking(game, who.id, target.id) ? 2 : 0),
    ...part('Shooting into melee', crowded ? -5 : 0),
    ...conditionOf(who),
    ...part('Adjustment', adjust),
  ];
  const defence = [
    { source: 'Reflex', value: target.block.reflex },
    ...part('Cover', covered ? 5 : 0),
    ...conditionOf(target),
  ];
  const against = totalOf(defence);
  return { modifiers, defence, against, odds: attackOdds(totalOf(modifiers), against) };
}

/** The skill as the stat block spells it. One that is not there is rolled at +0. */
export function skillOf({ block }: Combatant, typed: string): { name: string; bonus: number } {
  const skills = [...block.skills, { name: 'Initiative', bonus: block.initiative }];
  return skills.find(({ name }) => loosely(name) === loosely(typed)) ?? { name: typed, bonus: 0 };
}

export function checkSum(who: Combatant, { skill, adjust }: Pick<Check, 'skill' | 'adjust'>): Modifier[] {
  const { name, bonus } = skillOf(who, skill);
  return [{ source: name, value: bonus }, ...conditionOf(who), ...part('Adjustment', adjust)];
}

/** The one feat that Cantina applies, whether it is switched on or written in the list. */
export function hasPreciseShot({ preciseShot, feats = [] }: Pick<Block, 'preciseShot' | 'feats'>): boolean {
  return preciseShot || feats.some((feat) => /^precise shot\b/i.test(feat));
}
