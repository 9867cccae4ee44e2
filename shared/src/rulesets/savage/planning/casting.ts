import type { Modifier } from '../../../engine/modifier.ts';
import { counted } from '../../../engine/words.ts';
import { actionParts, whyNoAction } from './actions.ts';
import { whyNoTarget } from './attack.ts';
import { opposedBy, whyNoMending, type Plan } from './plans.ts';
import * as field from './field.ts';
import { isUp, present, type Figure, type Game, type View } from '../game.ts';
import type { Sent } from '../intents.ts';
import { powers, type Power } from '../lists/powers.ts';
import { bonusesTo, has } from '../building/sheet.ts';
import { checkFor, dieOf, effectsOn, jokerPart, part } from './values.ts';
import type { Blow, Cast } from '../steps.ts';

type Casting = Sent<'cast'>;

export const darkSide = 'The dark side';
export const taintPenalty = 'Taint';

export function costOf({ power, bolts = 1, strong }: Casting): number {
  return power === 'bolt' ? bolts * (strong ? 2 : 1) : powers[power].points;
}

/** What goes on every Force Use roll. */
export function castingParts(game: Game, { effects, taint }: Figure, called: boolean): Modifier[] {
  return [
    ...part('Powers kept up', -effects.filter(({ keptUp }) => keptUp).length),
    ...(called ? part(darkSide, taint) : part(taintPenalty, game.settings.taintPenalty && -taint)),
  ];
}

/** Fear takes no sides. On the map it fills a 6″ circle, and off it the target's group. */
export function caughtByFear(game: Game, caster: Figure, centre: Figure): Figure[] {
  const isCaught = (other: Figure): boolean =>
    field.isMeasured(game, centre, other)
      ? field.gapOf(game, centre, other) <= 3
      : other.unit === centre.unit;
  return present(game).filter(
    (other) => other.id !== caster.id && isUp(other) && !other.sheet.vehicle && isCaught(other),
  );
}

function whyOutOfReach(
  game: Game,
  figure: Figure,
  target: Figure,
  { range, name }: Power,
  gap: number,
): string | undefined {
  if (range === 'touch') return field.whyUntouched(game, figure, target);
  const smarts = dieOf(game, figure, 'smarts');
  const most = { self: 0, smarts, 'twice-smarts': 2 * smarts, shot: 48, sight: Infinity }[range];
  return gap > most
    ? `${target.name} is ${gap}″ away, and ${name} reaches ${most}″.`
    : field.whyUnseen(game, figure, target);
}

function whyNotOn(game: Game, figure: Figure, target: Figure, casting: Casting): string | undefined {
  const { power } = casting;
  const why =
    power === 'healing'
      ? has(target.sheet, 'construct') || target.sheet.vehicle
        ? `${target.name} needs Repair, not Healing.`
        : whyNoMending(game, target)
      : power === 'detect-conceal' && target === figure
        ? undefined
        : whyNoTarget(game, figure, target);
  return (
    why ??
    whyOutOfReach(game, figure, target, powers[power], field.gapOf(game, figure, target, casting.distance))
  );
}

function boltOf(game: Game, figure: Figure, target: Figure, strong = false): Blow {
  return {
    by: figure.id,
    name: 'Bolt',
    damage: { dice: strong ? 3 : 2, sides: 6, plus: 0 },
    strength: null,
    modifiers: jokerPart(game, figure),
    ap: 0,
    heavy: false,
    called: null,
    arc: field.arcFacing(game, figure, target),
  };
}

function aimParts(
  game: Game,
  figure: Figure,
  target: Figure,
  { power, distance, cover }: Casting,
): Modifier[] {
  const shot = [
    ...field.coverPart(cover ?? field.coverOf(game, figure, target)),
    ...field.lightPart(game, figure),
  ];
  return [
    ...(powers[power].range === 'shot'
      ? field.rangePart(12, field.gapOf(game, figure, target, distance))
      : []),
    ...(power === 'bolt' ? shot : []),
    ...part('Patient’s wounds', power === 'healing' && -target.wounds),
  ];
}

export function planCast(view: View, figure: Figure, casting: Casting): Plan | string {
  const { game } = view;
  const { power: id, call = false, conceal = false } = casting;
  const power = powers[id];
  const target = power.target === 'none' ? undefined : game.figures[casting.target ?? ''];
  const changesTrait = id === 'boost-trait' || id === 'lower-trait';
  const deeds = [`power ${id}`];
  const cost = costOf(casting);
  if (!figure.sheet.powers.includes(id)) return `${figure.name} does not know ${power.name}.`;
  const why = whyNoAction(view, figure, deeds, casting.actions);
  if (why) return why;
  if (figure.points < cost)
    return `That takes ${counted(cost, 'power point')}, and ${figure.name} has ${figure.points}.`;
  if (call && figure.taint === 0) return 'With no Taint, the dark side has nothing to add.';
  if (!target && (power.target === 'needed' || (power.target === 'optional' && casting.target))) {
    return `${power.name} needs a target on the table.`;
  }
  if (changesTrait && (!casting.trait || casting.trait === 'common-knowledge'))
    return 'Pick a trait to change.';
  const whyNot = target && whyNotOn(game, figure, target, casting);
  if (whyNot) return whyNot;

  const goal: Cast = {
    kind: 'cast',
    power: id,
    target: target?.id ?? null,
    trait: changesTrait ? (casting.trait ?? null) : null,
    conceal: conceal && id === 'detect-conceal',
    blow: id === 'bolt' && target ? boltOf(game, figure, target, casting.strong) : null,
    fall: null,
    called: call,
  };
  const modifiers = [
    ...actionParts(game, figure, casting.actions, target?.id),
    ...castingParts(game, figure, call),
    ...(target ? aimParts(game, figure, target, casting) : []),
  ];
  const doing = `for ${power.name}${target ? ` on ${target.name}` : ''}`;
  const count = id === 'bolt' ? (casting.bolts ?? 1) : 1;
  const deed = checkFor(game, figure, ['force-use', doing], goal, { modifiers, count });
  if (!target) return { check: deed, deeds };
  if (power.resisted && !target.sheet.vehicle) {
    const resisting = id === 'affect-mind' ? bonusesTo(target.sheet, 'resisting') : [];
    return { check: opposedBy(game, target, 'spirit', deed, resisting), deeds };
  }
  const veils =
    id === 'detect-conceal' && !conceal ? effectsOn(game, target, id).map(({ amount }) => amount) : [];
  const test = veils.length > 0 ? { ...deed.test, target: Math.max(...veils), opposed: true } : deed.test;
  return { check: { ...deed, test }, deeds };
}
