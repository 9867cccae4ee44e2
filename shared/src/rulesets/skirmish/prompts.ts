import type { Id } from '../../engine/records.ts';
import { within } from '../../map/point.ts';
import { inSight } from '../../map/sight.ts';
import { fighters, nameOf, type Game } from './game.ts';
import type { Figure, Prompt } from './schemas.ts';
import { aimsOf, gunsFor, oddsOf } from './shot.ts';
import { armourName, reach, type Side } from './terms.ts';

export interface Option {
  readonly id: string;
  readonly label: string;
  readonly detail?: string;
  readonly icon: string;
  readonly drastic?: boolean;
}

export function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

/** Whom a Jedi can send a blocked shot at: enemies first. */
export function returnTargets(game: Game, jedi: Figure, shooter: Id): Figure[] {
  if (!jedi.blade.lightsabre || jedi.rep < 5) return [];
  return fighters(game)
    .filter(({ id }) => id !== jedi.id && (jedi.rep >= 6 || id === shooter))
    .filter(({ at }) => within(jedi.at, at, reach.force) && inSight(game, jedi.at, at))
    .sort((a, b) => Number(a.side === jedi.side) - Number(b.side === jedi.side));
}

/** Whose choice it is. */
export function chooser(game: Game, { step }: Prompt): Side | 'referee' {
  return step.kind === 'damage' ? 'referee' : (game.figures[step.figure]?.side ?? 'referee');
}

export function questionOf(game: Game, { step }: Prompt): string {
  const name = nameOf(game, step.figure);
  switch (step.kind) {
    case 'received-fire':
      return `${nameOf(game, step.foe)} just missed ${name}. What now?`;
    case 'send-back':
      return `${name} blocked the shot. Send it back?`;
    case 'resist':
      return `${nameOf(game, step.foe)} is pushing ${name}. Resist?`;
    case 'damage':
      return `What is the Impact of the ${step.weapon} on ${name}’s ${armourName(game.figures[step.figure]?.armour ?? 'none')}?`;
  }
}

function underFire(game: Game, figure: Figure, foe: Figure | undefined): Option[] {
  const armed = foe && gunsFor(game, figure, foe).length > 0;
  return [
    armed
      ? { id: 'fire', label: 'Fire back', icon: 'fight' }
      : { id: 'nothing', label: 'Stand firm', icon: 'armour' },
    { id: 'duck-back', label: 'Duck back', detail: 'To cover within 6″, or else lie flat', icon: 'cover' },
    { id: 'roll', label: 'Let the dice decide', icon: 'dice' },
    {
      id: 'run-away',
      label: 'Run away',
      detail: `${figure.name} leaves the battle.`,
      icon: 'agility',
      drastic: true,
    },
  ];
}

/** The first is the one that most people want. */
export function optionsOf(game: Game, { step }: Prompt): Option[] {
  const figure = game.figures[step.figure];
  if (!figure) return [{ id: 'skip', label: 'Carry on', icon: 'next' }];
  switch (step.kind) {
    case 'received-fire':
      return underFire(game, figure, game.figures[step.foe]);
    case 'send-back':
      return [
        ...returnTargets(game, figure, step.foe).map((target) => ({
          id: target.id,
          label: `At ${target.name}`,
          detail: `${percent(oddsOf(aimsOf(game, figure, [target], { returned: true })).hit)} to hit`,
          icon: 'lightsaber',
          drastic: target.side === figure.side,
        })),
        { id: 'skip', label: 'Let it go', icon: 'peace' },
      ];
    case 'resist':
      return [
        { id: 'resist', label: 'Resist', detail: 'Both Jedi test, and the pusher must win', icon: 'force' },
        { id: 'yield', label: 'Do not resist', icon: 'peace' },
      ];
    case 'damage':
      return [
        ...[3, 0, 1, 2, 4, 5, 6].map((impact) => ({
          id: String(impact),
          label: `Impact ${impact}`,
          icon: 'destroy',
        })),
        { id: 'ne', label: 'No effect', icon: 'armour' },
      ];
  }
}
