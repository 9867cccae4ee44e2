import { counted } from '../../../engine/words.ts';
import { actionParts, fateWords, whyNoAction } from './actions.ts';
import * as field from './field.ts';
import { isBusy, isUp, vehicleOf, type Figure, type Game, type View } from '../game.ts';
import { bareHands } from '../lists/gear.ts';
import type { Sent } from '../intents.ts';
import type { Weapon } from '../schemas.ts';
import { has } from '../building/sheet.ts';
import { checkFor, dieOf, jokerPart, part, valuesOf } from './values.ts';
import type { Blow, PlainCheck } from '../steps.ts';
import { calledPenalty, modeIds, type Mode } from '../terms.ts';

type Attack = Sent<'attack'>;

export interface Arm {
  readonly weapon: Weapon;
  /** Whose it is: the attacker's own, or their vehicle's. */
  readonly holder: Figure;
  readonly index: number | null;
}

export function armsOf(game: Game, figure: Figure): Arm[] {
  const held = [vehicleOf(game, figure), figure].flatMap((holder) =>
    holder ? holder.sheet.weapons.map((weapon, index) => ({ weapon, holder, index })) : [],
  );
  return figure.sheet.vehicle ? held : [...held, { weapon: bareHands, holder: figure, index: null }];
}

/** Only a weapon marked Auto can fire fewer shots than its rate. */
export function modesOf({ rof, tags }: Weapon): Mode[] {
  const allowed = {
    single: rof === 1 || tags.includes('auto'),
    burst: tags.includes('burst'),
    auto: rof > 1,
  };
  return modeIds.filter((mode) => allowed[mode]);
}

export function shotsFor({ rof, shots }: Weapon, mode: Mode): number {
  return shots === 0 ? 0 : { single: 1, burst: 3, auto: rof * rof }[mode];
}

export function whyNoTarget(game: Game, figure: Figure, target: Figure): string | undefined {
  if (target.id === figure.id || target.id === figure.aboard) return 'Pick someone else as the target.';
  if (target.retired || target.fate !== 'up')
    return `${target.name} is ${target.retired ? 'gone' : fateWords[target.fate]}.`;
  return isBusy(game, target.id) ? `${target.name} has a choice to make first.` : undefined;
}

function whyNoShot(
  game: Game,
  figure: Figure,
  target: Figure,
  arm: Arm,
  mode: Mode,
  attack: Attack,
): string | undefined {
  const { weapon, holder, index } = arm;
  const gap = field.gapOf(game, figure, target, attack.distance);
  const [left = 0, wanted] = [holder.ammo[index ?? -1], shotsFor(weapon, mode)];
  if (figure.raging) return `${figure.name} is in a rage, and cannot shoot.`;
  if (left < wanted)
    return `That takes ${counted(wanted, 'shot')}, and the ${weapon.name} has ${left}. Reload it.`;
  if (weapon.tags.includes('braced') && hasMoved(figure, attack))
    return `The ${weapon.name} cannot fire after moving.`;
  if (gap > 4 * weapon.range)
    return `${target.name} is ${gap}″ away, and the ${weapon.name} reaches ${4 * weapon.range}″.`;
  return field.whyUnseen(game, figure, target);
}

function hasMoved({ go }: Figure, { moved }: Attack): boolean {
  return moved === true || go.moved > 0 || go.ran > 0;
}

function blowOf(
  game: Game,
  figure: Figure,
  target: Figure,
  weapon: Weapon,
  mode: Mode,
  attack: Attack,
): Blow {
  const strength = dieOf(game, figure, 'strength');
  const bodily = weapon.damage.dice === 0;
  return {
    by: figure.id,
    name: weapon.name,
    damage: weapon.damage,
    strength: bodily ? { sides: Math.min(12, strength), wild: figure.sheet.wild } : null,
    modifiers: [
      ...part('Above d12', bodily && strength > 12 && strength - 12),
      ...part('Berserk', bodily && figure.raging && 2),
      ...part('Load', bodily && valuesOf(game, figure).loadPenalty),
      ...part('Burst', mode === 'burst' && 2),
      ...jokerPart(game, figure),
    ],
    ap: weapon.ap,
    heavy: weapon.tags.includes('heavy'),
    called: attack.called ?? null,
    arc: field.arcFacing(game, figure, target, attack.arc),
  };
}

export interface AttackPlan {
  readonly deed: PlainCheck;
  readonly arm: Arm;
  readonly shots: number;
  readonly deeds: readonly string[];
}

/** An attack as it would be rolled, or why it cannot be. The screen, the odds and the rules all read this. */
export function planAttack(view: View, figure: Figure, attack: Attack): AttackPlan | string {
  const { game } = view;
  const target = game.figures[attack.target];
  const { weapon: index = 0, mounted = false, offHand = false, called } = attack;
  const arm = armsOf(game, figure).find(
    (each) => each.index === index && (each.holder !== figure) === mounted,
  );
  if (!target) return 'That target is not on the table any more.';
  if (!arm) return `${figure.name} has no such weapon.`;
  const { weapon, holder } = arm;
  const { tags } = weapon;
  const ranged = weapon.range > 0;
  const mode = attack.mode ?? modesOf(weapon)[0] ?? 'single';
  const deeds = [
    offHand ? 'off-hand' : 'main-hand',
    ...(index === null ? [] : [`weapon ${index} of ${holder.id}`]),
  ];
  const why =
    whyNoAction(view, figure, deeds, attack.actions) ??
    whyNoTarget(game, figure, target) ??
    (!isUp(holder) || holder.broken.includes(index ?? -1)
      ? `The ${weapon.name} has been destroyed.`
      : undefined) ??
    (modesOf(weapon).includes(mode) ? undefined : `The ${weapon.name} cannot be used that way.`) ??
    (called === 'generator' && !(target.generator && target.shields.length > 0)
      ? `${target.name} has no working shield generator.`
      : undefined) ??
    (ranged
      ? whyNoShot(game, figure, target, arm, mode, attack)
      : field.whyUntouched(game, figure, target, weapon.reach));
  if (why) return why;

  const deflects = !ranged || tags.includes('area') ? 'no' : tags.includes('solid') ? 'yes' : 'rebounds';
  const shooting = (): ReturnType<typeof part> => [
    ...field.rangePart(weapon.range, field.gapOf(game, figure, target, attack.distance)),
    ...field.coverPart(attack.cover ?? field.coverOf(game, figure, target)),
    ...part('Aim', figure.aimed && 2),
    ...part('Full auto', mode === 'auto' && -2),
    ...part('Burst', mode === 'burst' && 2),
    ...part('Snapfire', tags.includes('snapfire') && hasMoved(figure, attack) && -2),
  ];
  const fighting = (): ReturnType<typeof part> => [
    ...field.coverPart(attack.cover ?? 'none'),
    ...part('Gang-up', attack.gangUp ?? field.gangUpOn(game, figure, target)),
    ...part('Not a Jedi', tags.includes('lightsaber') && !has(figure.sheet, 'jedi') && -2),
  ];
  const modifiers = [
    ...actionParts(game, figure, attack.actions, target.id),
    ...(ranged ? shooting() : fighting()),
    ...field.lightPart(game, figure),
    ...(called ? part(`Called shot (${called})`, calledPenalty[called]) : []),
    ...part('Off hand', offHand && !has(figure.sheet, 'ambidextrous') && -2),
    ...part('Situation', attack.modifier ?? 0),
    ...(deflects === 'no' ? [] : field.deflectionPart(game, target)),
  ];
  const deed = checkFor(
    game,
    figure,
    [
      ranged ? 'shooting' : 'fighting',
      `at ${target.name} with ${index === null ? 'bare hands' : `the ${weapon.name}`}`,
    ],
    { kind: 'attack', target: target.id, blow: blowOf(game, figure, target, weapon, mode, attack), deflects },
    { modifiers, count: mode === 'auto' ? weapon.rof : 1, target: ranged ? 4 : valuesOf(game, target).parry },
  );
  return { deed, arm, shots: shotsFor(weapon, mode), deeds };
}
