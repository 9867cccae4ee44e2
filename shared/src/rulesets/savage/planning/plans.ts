import type { Modifier } from '../../../engine/modifier.ts';
import { actionParts, fateWords, hasBegun, isHolding, whyAbsent, whyNoAction, whyUnable } from './actions.ts';
import { whyNoTarget } from './attack.ts';
import { whyUntouched } from './field.ts';
import { isBusy, isUp, membersOf, nameOf, type Figure, type Game, type View } from '../game.ts';
import type { Sent } from '../intents.ts';
import { bonusesTo, has } from '../building/sheet.ts';
import { checkFor, part } from './values.ts';
import type { Check, PlainCheck } from '../steps.ts';
import type { Trait } from '../terms.ts';

// The rolls that a figure can choose to make, besides attacks and powers. Each gives a plan, or why not.

export interface Plan {
  readonly check: Check;
  /** What it uses of the turn. */
  readonly deeds: readonly string[];
}

const gone = 'That target is not on the table any more.';

export function opposedBy(
  game: Game,
  defender: Figure,
  trait: Trait,
  deed: PlainCheck,
  modifiers: Modifier[] = [],
): Check {
  const doing = `to resist ${nameOf(game, deed.figure)}`;
  const roll = checkFor(
    game,
    defender,
    [trait, doing],
    { kind: 'plain' },
    { modifiers, key: `${deed.key}-o` },
  );
  return { ...roll, goal: { kind: 'resist', deed } };
}

/** The actor's own roll, which waits behind the defender's when it is opposed. */
export function actorsRollIn(check: Check): Pick<Check, 'test' | 'trait' | 'goal'> {
  return check.goal.kind === 'resist' ? check.goal.deed : check;
}

export function planTrait(view: View, figure: Figure, roll: Sent<'trait-roll'>): Plan | string {
  const { game } = view;
  const deeds = roll.action ? [`trait ${roll.trait}`] : [];
  const why = roll.action ? whyNoAction(view, figure, deeds, roll.actions) : whyAbsent(view, figure);
  if (why) return why;
  if (roll.together && membersOf(game, figure.unit).filter(isUp).length < 2)
    return 'Only a group can roll together.';
  const rival = roll.against && game.figures[roll.against.figure];
  const modifiers = [
    ...(roll.action ? actionParts(game, figure, roll.actions, rival?.id) : []),
    ...part('Situation', roll.modifier ?? 0),
  ];
  const doing = rival ? `against ${rival.name}` : roll.together ? 'for the whole group' : '';
  const rolling = {
    modifiers,
    when: roll.when,
    target: roll.target,
    wild: roll.together || figure.sheet.wild,
  };
  const deed = checkFor(game, figure, [roll.trait, doing], { kind: 'plain' }, rolling);
  if (!roll.against) return { check: deed, deeds };
  if (!rival) return gone;
  return (
    whyNoTarget(game, figure, rival) ?? { check: opposedBy(game, rival, roll.against.trait, deed), deeds }
  );
}

export function planWill(
  view: View,
  figure: Figure,
  { skill, actions, ...test }: Sent<'test-will'>,
): Plan | string {
  const { game } = view;
  const target = game.figures[test.target];
  if (!target) return gone;
  const why = whyNoAction(view, figure, [skill], actions) ?? whyNoTarget(game, figure, target);
  if (why) return why;
  if (target.sheet.vehicle) return `${target.name} has no will to test.`;
  const modifiers = actionParts(game, figure, actions, target.id);
  const deed = checkFor(
    game,
    figure,
    [skill, `on ${target.name}`],
    { kind: 'will', target: target.id },
    { modifiers },
  );
  const resists = skill === 'taunt' ? 'smarts' : 'spirit';
  return {
    check: opposedBy(game, target, resists, deed, bonusesTo(target.sheet, 'resisting')),
    deeds: [skill],
  };
}

export function whyNoMending(game: Game, { id, name, fate, wounds, retired }: Figure): string | undefined {
  if (retired) return gone;
  if (fate === 'dead' || fate === 'fled' || fate === 'wrecked') return `${name} is ${fateWords[fate]}.`;
  if (isBusy(game, id)) return `${name} has a choice to make first.`;
  return wounds === 0 && fate === 'up' ? `${name} has no wound to mend.` : undefined;
}

export function planHeal(view: View, figure: Figure, heal: Sent<'heal'>): Plan | string {
  const { game } = view;
  const target = game.figures[heal.target];
  if (!target) return gone;
  const why =
    whyNoAction(view, figure, ['heal'], heal.actions) ??
    whyNoMending(game, target) ??
    whyUntouched(game, figure, target);
  if (why) return why;
  const trait = has(target.sheet, 'construct') || target.sheet.vehicle ? 'repair' : 'healing';
  const modifiers = [...actionParts(game, figure, heal.actions), ...part('Patient’s wounds', -target.wounds)];
  const goal = { kind: 'heal', target: target.id } as const;
  return {
    check: checkFor(game, figure, [trait, `to mend ${target.name}`], goal, { modifiers }),
    deeds: ['heal'],
  };
}

export function planRepair(view: View, figure: Figure, repair: Sent<'repair-shield'>): Plan | string {
  const { game } = view;
  const { shield: index = 0, actions } = repair;
  const target = game.figures[repair.target];
  const shield = target?.sheet.shields[index];
  if (!isUp(target) || !shield) return 'There is no such shield to repair.';
  const why = whyNoAction(view, figure, ['shield'], actions) ?? whyUntouched(game, figure, target);
  if (why) return why;
  if (!target.generator && game.order) return 'A destroyed generator cannot be mended in a fight.';
  if (target.generator && target.shields[index] === shield.hits) return 'That shield is at full strength.';
  const modifiers = [
    ...actionParts(game, figure, actions),
    ...part('Shield’s Toughness', -Math.floor(shield.toughness / 5)),
  ];
  const goal = { kind: 'shield', target: target.id, shield: index } as const;
  return {
    check: checkFor(game, figure, ['repair', `on the shield of ${target.name}`], goal, { modifiers }),
    deeds: ['shield'],
  };
}

export function canDeflect(figure: Figure): boolean {
  const { sheet } = figure;
  return has(sheet, 'lightsaber-defense') && sheet.weapons.some(({ tags }) => tags.includes('lightsaber'));
}

export function defenceOf(game: Game, figure: Figure, modifiers: Modifier[] = []): PlainCheck {
  return checkFor(game, figure, ['fighting', 'for Lightsaber Defense'], { kind: 'defend' }, { modifiers });
}

/** From Hold it needs no turn and no opposed roll. */
export function planDefence(view: View, figure: Figure, actions = 1): Plan | string {
  const { game } = view;
  if (!canDeflect(figure)) return 'That needs the Lightsaber Defense edge, and a lightsaber.';
  if (isHolding(game, figure)) {
    return whyAbsent(view, figure) ?? whyUnable(figure) ?? { check: defenceOf(game, figure), deeds: [] };
  }
  const check = defenceOf(game, figure, actionParts(game, figure, actions));
  return whyNoAction(view, figure, ['defend'], actions) ?? { check, deeds: ['defend'] };
}

/** For what takes a whole turn of standing still. */
export function whyNotIdle(view: View, figure: Figure): string | undefined {
  return (
    whyNoAction(view, figure, ['idle']) ??
    (hasBegun(figure) ? 'That takes a whole turn, without moving.' : undefined)
  );
}

export function planCalm(view: View, figure: Figure): Plan | string {
  if (!figure.raging) return `${figure.name} is not in a rage.`;
  const check = checkFor(
    view.game,
    figure,
    ['smarts', 'to calm down'],
    { kind: 'calm' },
    { modifiers: part('Rage', -2) },
  );
  return whyNotIdle(view, figure) ?? { check, deeds: ['idle'] };
}
