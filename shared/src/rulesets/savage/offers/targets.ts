import type { Arm } from '../planning/attack.ts';
import * as plans from '../planning/plans.ts';
import { gapOf } from '../planning/field.ts';
import { isUp, membersOf, present, type Figure, type Game } from '../game.ts';
import type { Sent } from '../intents.ts';
import { powers, type PowerId } from '../lists/powers.ts';

/** The other side first, then the nearest. */
export function targetsFor(game: Game, figure: Figure): Figure[] {
  return present(game)
    .filter((other) => other !== figure && isUp(other))
    .map((other) => ({
      other,
      order: gapOf(game, figure, other) + (other.side === figure.side ? 10_000 : 0),
    }))
    .sort((a, b) => a.order - b.order)
    .map(({ other }) => other);
}

export function attackWith(
  game: Game,
  figure: Figure,
  { holder, index }: Arm,
  target: Figure,
): Sent<'attack'> {
  return {
    type: 'attack',
    figure: figure.id,
    target: target.id,
    weapon: index,
    mounted: holder.id !== figure.id,
    offHand: figure.go.deeds.includes('main-hand'),
    together: membersOf(game, figure.unit).length > 1,
  };
}

export function castingOf(
  figure: Figure,
  power: PowerId,
  rival: Figure | undefined,
  patient?: Figure,
): Sent<'cast'> {
  const target =
    powers[power].target === 'none' ? undefined : power === 'healing' ? (patient ?? figure) : rival;
  return {
    type: 'cast',
    figure: figure.id,
    power,
    ...(target && { target: target.id }),
    ...(power.endsWith('-trait') && { trait: 'fighting' }),
  };
}

export function patientsFor(game: Game, figure: Figure): Figure[] {
  return present(game).filter((other) => other.side === figure.side && !plans.whyNoMending(game, other));
}

/** It stands for every trait roll that takes no action. */
