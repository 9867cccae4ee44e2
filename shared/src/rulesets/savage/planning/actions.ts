import type { Modifier } from '../../../engine/modifier.ts';
import type { Id } from '../../../engine/records.ts';
import { counted } from '../../../engine/words.ts';
import { slotOf } from '../../combat/order.ts';
import { isBusy, isUp, nameOf, playerOf, present, type Figure, type Game, type View } from '../game.ts';
import type { Go } from '../schemas.ts';
import { has } from '../building/sheet.ts';
import { part, speedOf, valuesOf } from './values.ts';
import type { Fate } from '../terms.ts';

// Who may act, and what a turn has room for. Outside a fight nothing is counted.

export const fateWords: Record<Fate, string> = {
  up: 'on their feet',
  out: 'out of the fight',
  bleeding: 'bleeding',
  dead: 'dead',
  fled: 'gone, in a fright',
  wrecked: 'wrecked',
};

export function whyAbsent({ game, table, story }: View, figure: Figure): string | undefined {
  const { name } = figure;
  if (figure.retired) return `${name} has left the story.`;
  if (figure.fate !== 'up') return `${name} is ${fateWords[figure.fate]}.`;
  if (table.sittingOut.includes(figure.id)) return `${name} is sitting out.`;
  if (story.scene?.reading && playerOf(figure) !== null) return 'Listen to the scene first.';
  return isBusy(game, figure.id) ? `${name} has a choice to make first.` : undefined;
}

export function isHolding({ order }: Game, { unit }: Figure): boolean {
  return slotOf(order, unit)?.stands === 'holding';
}

export function whyNotTheirTurn({ game }: View, figure: Figure): string | undefined {
  if (!game.order) return undefined;
  const [prompt] = Object.values(game.prompts);
  if (prompt) return `${nameOf(game, prompt.who)} has a choice to make first.`;
  if (game.order.current === figure.unit) return undefined;
  return isHolding(game, figure)
    ? `${figure.name} is on Hold. Step in first.`
    : `It is not ${figure.name}’s turn.`;
}

/** The droids still standing that run off the same control computer as this one, itself among them. */
export function droidsLinkedWith(game: Game, droid: Figure): Figure[] {
  if (!has(droid.sheet, 'control-link')) return [];
  return present(game).filter(
    (each) => each.side === droid.side && isUp(each) && has(each.sheet, 'control-link'),
  );
}

export function whyUnable({ name, shaken, linked, sheet }: Figure): string | undefined {
  if (shaken) return `${name} is Shaken, and can only move.`;
  return !linked && has(sheet, 'control-link')
    ? `${name} has lost its link to the control computer.`
    : undefined;
}

function actionsIn({ sheet }: Figure, deeds: readonly string[]): number {
  const paired = has(sheet, 'two-fisted') && deeds.includes('main-hand') && deeds.includes('off-hand');
  return deeds.filter((deed) => !deed.startsWith('weapon')).length - Number(paired);
}

function declaredBy({ go }: Figure, actions = 1): number {
  return go.deeds.length > 0 ? go.declared : actions;
}

/** `deeds` names the action, and for an attack its weapon too. Neither can be used twice in a turn. */
export function whyNoAction(
  view: View,
  figure: Figure,
  deeds: readonly string[],
  actions = 1,
): string | undefined {
  const { name, go } = figure;
  const why = whyAbsent(view, figure) ?? whyNotTheirTurn(view, figure) ?? whyUnable(figure);
  if (why || !view.game.order) return why;
  if (go.spent) return `${name} has no action left this turn.`;
  const declared = declaredBy(figure, actions);
  if (actionsIn(figure, [...go.deeds, ...deeds]) > declared) {
    return `${name} has taken ${counted(declared, 'action')}, as declared.`;
  }
  return deeds.some((deed) => go.deeds.includes(deed))
    ? `${name} cannot do that twice in one turn.`
    : undefined;
}

export function goAfter(figure: Figure, deeds: readonly string[], actions = 1): Go {
  return { ...figure.go, declared: declaredBy(figure, actions), deeds: [...figure.go.deeds, ...deeds] };
}

export function actionParts(game: Game, figure: Figure, actions = 1, target?: Id): Modifier[] {
  const declared = declaredBy(figure, actions);
  return [
    ...part(`${declared} actions`, -2 * (declared - 1)),
    ...part('Running', figure.go.ran > 0 && speedOf(game, figure) < 2 && -2),
    ...part('Test of will', target !== undefined && figure.edgeOver === target && 2),
  ];
}

export function stepsLeft(game: Game, figure: Figure): number {
  return game.order ? Math.max(0, valuesOf(game, figure).pace + figure.go.ran - figure.go.moved) : Infinity;
}

export function hasBegun({ go }: Figure): boolean {
  return go.deeds.length > 0 || go.spent || go.moved > 0 || go.ran > 0;
}
