import type { Weapon } from '../../../engine/beat.ts';
import { sum } from '../../../engine/dice.ts';
import type { Line, ShownDice } from '../../../engine/line.ts';
import type { Modifier } from '../../../engine/modifier.ts';
import { counted, signed } from '../../../engine/words.ts';
import { effortOf } from '../../combat/effort.ts';
import type { EventOf } from '../events.ts';
import { nameOf, type Game } from '../game.ts';
import { luckOf, needed } from '../planning/roll.ts';
import { traitName, type Critical } from '../terms.ts';

const minus = (value: number): string => String(value).replace('-', '−');

function added(modifiers: readonly Modifier[]): string {
  return modifiers.map(({ source, value }) => `, ${signed(value)} ${source}`).join('');
}

function shown(
  dice: readonly { sides: number; faces: readonly number[] }[],
): Pick<ShownDice, 'faces' | 'sides'> {
  return {
    faces: dice.flatMap(({ faces }) => faces),
    sides: dice.flatMap(({ sides, faces }) => faces.map(() => sides)),
  };
}

function verdictOf({ grades, snakeEyes, resisting }: EventOf<'trait-rolled'>): string {
  const [grade = 0] = grades;
  if (resisting) return 'to beat';
  if (snakeEyes) return 'Snake eyes!';
  if (grades.length > 1) return `(${counted(grades.filter(Boolean).length, 'hit')})`;
  return ['Failure', 'Success', 'Raise!', 'Two raises!', 'Three raises!'][grade] ?? `Raise × ${grade - 1}!`;
}

/** The tray shows the die that counted. The sentence names every die. */
export function traitLine(event: EventOf<'trait-rolled'>, game: Game): Line {
  const { figure, test, thrown, totals, grades, reroll } = event;
  const [total = 0] = totals;
  const mark = needed(test) === 4 || event.resisting ? '' : `, needing ${needed(test)}`;
  const title =
    `${nameOf(game, figure)} ${reroll ? 'rerolls' : 'rolls'} ${traitName(event.trait)} ${event.doing}`.trim() +
    mark;
  const dice = [
    ...thrown.dice.map((faces) => ({ name: `d${test.sides}`, sides: test.sides, faces })),
    ...(thrown.wild ? [{ name: 'Wild Die', sides: 6, faces: thrown.wild }] : []),
  ];
  const best = dice.toSorted((a, b) => sum(b.faces) - sum(a.faces));
  const told = dice.map(({ name, faces }) => `${name} ${faces.join(' + ')}`).join(' or ');
  const verdict = verdictOf(event);
  const old = reroll === 'no-better' ? ' The earlier roll stands.' : '';
  const ending = verdict.endsWith('!') ? '' : '.';
  const closing = /^[A-Z]/.test(verdict) ? `. ${verdict}${ending}` : ` ${verdict}.`;
  return {
    text: `${title}: ${told}${added(test.modifiers)} = ${totals.map(minus).join(', ')}${closing}${old}`,
    icon: 'dice',
    tone: event.resisting ? undefined : grades[0] ? 'good' : 'bad',
    who: figure,
    dice: {
      title: `${title} (${told})${old && `.${old}`}`,
      ...shown(best.slice(0, 1)),
      modifiers: test.modifiers,
      total,
      verdict,
      luck: luckOf(test, thrown),
    },
    beat: { kind: 'try', who: figure, how: effortOf(event.trait) },
    ...((event.snakeEyes || (grades[0] ?? 0) > 2) && { weight: 3 }),
  };
}

/** The log keeps only a blow's name. */
function weaponOf(game: Game, by: string | null, name: string): Weapon {
  if (/sab(er|re)|blade|sword/i.test(name)) return 'blade';
  if (/grenade|detonator|missile|rocket|torpedo|explo/i.test(name)) return 'blast';
  if (/force|lightning|telekin/i.test(name)) return 'force';
  return game.figures[by ?? '']?.sheet.weapons.some((each) => each.name === name && each.range)
    ? 'bolt'
    : 'blow';
}

export function damageLine(
  { target, by, name, dice, modifiers, total }: EventOf<'damage-rolled'>,
  game: Game,
): Line {
  const title = `${name} strikes ${nameOf(game, target)}`;
  const kept = shown(dice.filter(({ counts }) => counts));
  if (dice.length === 0) return { text: `${title}: ${minus(total)} damage.`, icon: 'destroy', who: target };
  return {
    text: `${title}: ${kept.faces.join(' + ')}${added(modifiers)} = ${minus(total)} damage.`,
    icon: 'destroy',
    who: target,
    dice: { title, ...kept, modifiers, total, verdict: 'damage' },
    beat: { kind: 'strike', who: by ?? undefined, whom: target, weapon: weaponOf(game, by, name) },
  };
}

export function hitLine(
  { target, damage, toughness, result, wounds }: EventOf<'hit-landed'>,
  game: Game,
): Line {
  if (result === 'armoured')
    return { text: `Only a heavy weapon can harm ${nameOf(game, target)}.`, icon: 'armour' };
  const outcome = { unhurt: 'no harm done', shaken: 'enough to shake', wounded: counted(wounds, 'wound') }[
    result
  ];
  return { text: `${minus(damage)} against Toughness ${toughness}: ${outcome}.`, icon: 'armour' };
}

export function shieldLine({ target, hits, left, through }: EventOf<'shield-struck'>, game: Game): Line {
  const shield = `The shield of ${nameOf(game, target)}`;
  if (hits === 0) return { text: `${shield} holds.`, icon: 'shield' };
  if (left > 0)
    return { text: `${shield} takes ${counted(hits, 'hit')}, and has ${left} left.`, icon: 'shield' };
  return {
    text: `${shield} collapses${through > 0 ? `, and ${through} damage gets through` : ''}.`,
    icon: 'shields-down',
    weight: 3,
  };
}

export const criticalWords: Record<Critical, string> = {
  scratch: 'only a scratch',
  engine: 'the engine, which halves its Pace',
  drive: 'the drive, which halves its Pace',
  controls: 'the controls, for −1 to steer it',
  hull: 'the hull',
  crew: 'the crew',
  generator: 'the shield generator',
  weapon: 'a weapon',
  wrecked: 'something vital',
};
