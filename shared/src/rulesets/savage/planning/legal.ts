import { hasBegun, isHolding, whyAbsent, whyNoAction, whyNotTheirTurn, whyUnable } from './actions.ts';
import { whyNotIdle } from './plans.ts';
import { whyUntouched } from './field.ts';
import { crewOf, isUp, membersOf, type Figure, type View } from '../game.ts';
import { has } from '../building/sheet.ts';
import { benniesOf } from './values.ts';
import type { Cover } from '../terms.ts';

// Why a figure cannot do one of the things that need no trait roll. Offers and rules ask the same questions.

const noFight = 'That is only for a fight.';

function whyNotNow(view: View, figure: Figure): string | undefined {
  return whyAbsent(view, figure) ?? whyNotTheirTurn(view, figure);
}

export function whyNoAim(view: View, figure: Figure): string | undefined {
  return figure.aimed ? `${figure.name} is aiming already.` : whyNotIdle(view, figure);
}

export function whyNoRun(view: View, figure: Figure): string | undefined {
  if (!view.game.order) return noFight;
  const { go, name } = figure;
  const why = whyNotNow(view, figure) ?? whyUnable(figure);
  if (why) return why;
  if (figure.sheet.vehicle || figure.aboard) return 'Running is for those on foot.';
  if (go.ran > 0) return `${name} is running already.`;
  return go.deeds.length > 0 || go.spent ? 'Run before you act, since it is −2 to every action.' : undefined;
}

export function whyNoReload(view: View, figure: Figure, index: number, actions = 1): string | undefined {
  const weapon = figure.sheet.weapons[index];
  if (!weapon) return `${figure.name} has no such weapon.`;
  return figure.ammo[index] === weapon.shots
    ? `The ${weapon.name} is full.`
    : whyNoAction(view, figure, ['reload'], actions);
}

export function whyNoNewForm(view: View, figure: Figure, actions = 1): string | undefined {
  return has(figure.sheet, 'wheel-form')
    ? whyNoAction(view, figure, ['form'], actions)
    : `${figure.name} has only one form.`;
}

export function whyNoShakeOff(view: View, figure: Figure): string | undefined {
  if (!figure.shaken) return `${figure.name} is not Shaken.`;
  return (
    whyAbsent(view, figure) ??
    (benniesOf(view.game, figure) === 0 ? 'There is no benny to spend.' : undefined)
  );
}

/** A vehicle with people aboard moves on their turns. */
export function whyNoWalk(view: View, figure: Figure): string | undefined {
  const { game } = view;
  if (!game.settings.map || !figure.at) return `${figure.name} is not on the map.`;
  if (figure.aboard) return `${figure.name} is aboard a vehicle. Move the vehicle, or get off.`;
  const driver = crewOf(game, figure.id).find((each) => !whyNotNow(view, each));
  if (!figure.linked) return whyUnable(figure);
  if (figure.go.deeds.includes('idle')) return `${figure.name} is standing still this turn.`;
  return whyAbsent(view, figure) ?? (driver ? undefined : whyNotTheirTurn(view, figure));
}

export function whyNoBoarding(view: View, figure: Figure, vehicle: Figure | undefined): string | undefined {
  const why = whyNotNow(view, figure);
  if (why) return why;
  if (figure.aboard === (vehicle?.id ?? null)) return `${figure.name} is there already.`;
  if (!vehicle) return undefined;
  if (figure.sheet.vehicle || !vehicle.sheet.vehicle || !isUp(vehicle))
    return 'Only a person can board, and only a working vehicle.';
  return vehicle.side === figure.side
    ? whyUntouched(view.game, figure, vehicle)
    : `${vehicle.name} is on the other side.`;
}

export function whyNoEnd(view: View, figure: Figure): string | undefined {
  return view.game.order ? whyNotTheirTurn(view, figure) : noFight;
}

export function whyNoHold(view: View, figure: Figure): string | undefined {
  const members = membersOf(view.game, figure.unit).filter(isUp);
  const why = whyNoEnd(view, figure) ?? whyAbsent(view, figure);
  if (why) return why;
  if (members.some(({ shaken }) => shaken)) return 'The Shaken cannot Hold.';
  return members.some(hasBegun) ? 'Hold before you move or act.' : undefined;
}

export function whyNoStepIn(view: View, figure: Figure): string | undefined {
  if (!isHolding(view.game, figure)) return `${figure.name} is not on Hold.`;
  return (
    whyAbsent(view, figure) ??
    (Object.keys(view.game.prompts).length > 0 ? 'Wait for the choice in hand.' : undefined)
  );
}

/** For a player. The GM puts anyone in any cover, at any time. */
export function whyNoCover(view: View, figure: Figure, cover: Cover): string | undefined {
  if (cover === 'heavy') return 'Only the GM can give heavy cover.';
  return whyNotNow(view, figure);
}
