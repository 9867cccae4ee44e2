import { arcOf, distance, tape, type Point } from '../../../map/point.ts';
import { coverFrom, sightBlocker } from '../../../map/sight.ts';
import type { Modifier } from '../../../engine/modifier.ts';
import { heroes, isUp, present, vehicleOf, type Figure, type Game } from '../game.ts';
import { has } from '../building/sheet.ts';
import { part } from './values.ts';
import { coverPenalty, lightPenalty, titled, type Arc, type Cover } from '../terms.ts';

// Where figures stand towards each other: read from the map when both are on it, and otherwise as stated.

/** Centre to centre, with a little slack between bases an inch across. */
export const armsLength = 1.5;

export function spotOf(game: Game, figure: Figure): Point | null {
  return game.settings.map ? (vehicleOf(game, figure) ?? figure).at : null;
}

function spotsOf(game: Game, one: Figure, other: Figure): [Point, Point] | undefined {
  const [from, to] = [spotOf(game, one), spotOf(game, other)];
  return from && to ? [from, to] : undefined;
}

export function isMeasured(game: Game, one: Figure, other: Figure): boolean {
  return spotsOf(game, one, other) !== undefined;
}

export function gapOf(game: Game, one: Figure, other: Figure, stated?: number): number {
  const spots = spotsOf(game, one, other);
  const along = (figure: Figure): number => (vehicleOf(game, figure) ?? figure).distance;
  return tape(spots ? distance(...spots) : (stated ?? Math.abs(along(one) - along(other))));
}

/** How far off a figure is, to the heroes: the gap to the nearest of them. */
export function gapToHeroes(game: Game, figure: Figure): number {
  const gaps = heroes(game).map((hero) => gapOf(game, hero, figure));
  return gaps.length > 0 ? Math.min(...gaps) : figure.distance;
}

export function whyUnseen(game: Game, one: Figure, other: Figure): string | undefined {
  const spots = spotsOf(game, one, other);
  const blocker = spots && sightBlocker(game, ...spots);
  return blocker && `${other.name} is out of sight, behind ${blocker.name}.`;
}

/** Off the map they go to their target: see `reach.ts`. */
export function whyUntouched(game: Game, one: Figure, other: Figure, reach = 0): string | undefined {
  if (!isMeasured(game, one, other)) return undefined;
  const gap = gapOf(game, one, other);
  return gap > armsLength + reach
    ? `${other.name} is ${gap}″ away. Move next to them first.`
    : whyUnseen(game, one, other);
}

export function rangePart(short: number, gap: number): Modifier[] {
  return gap > 2 * short ? part('Long range', -4) : part('Medium range', gap > short && -2);
}

export function coverOf(game: Game, shooter: Figure, target: Figure): Cover {
  const spots = spotsOf(game, shooter, target);
  const sheltered = spots !== undefined && coverFrom(game, ...spots) !== undefined;
  return sheltered && target.cover !== 'heavy' ? 'medium' : target.cover;
}

/** A player may make a shot harder than the table has it, but never easier. */
export function whyTooEasy(
  game: Game,
  figure: Figure,
  target: Figure,
  stated: { distance?: number | undefined; cover?: Cover | undefined },
): string | undefined {
  const [gap, cover] = [gapOf(game, figure, target), coverOf(game, figure, target)];
  if (gapOf(game, figure, target, stated.distance) < gap)
    return `${target.name} is ${gap}″ away. Only the GM can shorten that.`;
  return coverPenalty[stated.cover ?? cover] > coverPenalty[cover]
    ? `${target.name} is in ${cover} cover. Only the GM can lessen that.`
    : undefined;
}

export function coverPart(cover: Cover): Modifier[] {
  return part(`${titled(cover)} cover`, coverPenalty[cover]);
}

export function lightPart({ settings: { light } }: Game, { sheet }: Figure): Modifier[] {
  const sees = light !== 'black' && has(sheet, 'low-light-vision');
  return part(light === 'black' ? 'Pitch black' : titled(light), !sees && lightPenalty[light]);
}

export function gangUpOn(game: Game, attacker: Figure, target: Figure): number {
  const helps = (other: Figure): boolean =>
    other.id !== attacker.id &&
    other.side === attacker.side &&
    other.id !== target.id &&
    isUp(other) &&
    !other.sheet.vehicle &&
    isMeasured(game, other, target) &&
    !whyUntouched(game, other, target);
  return Math.min(4, present(game).filter(helps).length);
}

export function arcFacing(game: Game, attacker: Figure, target: Figure, stated: Arc = 'front'): Arc {
  const spots = spotsOf(game, attacker, target);
  return spots ? arcOf({ at: spots[1], facing: target.facing }, spots[0]) : stated;
}

/** Whose Lightsaber Defense covers a target best. Overlapping defences do not add. */
export function guardOf(game: Game, target: Figure): Figure | undefined {
  const covers = (guard: Figure): boolean =>
    guard.id === target.id ||
    (guard.side === target.side &&
      has(guard.sheet, 'improved-lightsaber-defense') &&
      gapOf(game, guard, target) <= 2);
  return present(game)
    .filter((guard) => guard.defence > 0 && isUp(guard) && covers(guard))
    .sort((a, b) => b.defence - a.defence)[0];
}

export const deflection = 'Lightsaber Defense';

export function deflectionPart(game: Game, target: Figure): Modifier[] {
  return part(deflection, -(guardOf(game, target)?.defence ?? 0));
}
