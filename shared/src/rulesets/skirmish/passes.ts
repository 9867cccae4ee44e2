import { totalOf, type Modifier } from '../../engine/modifier.ts';
import { refuse } from '../../engine/refusal.ts';
import { type Size } from '../../map/limits.ts';
import { sizeNames } from '../../map/map.ts';
import { foesOf, has, terrifies, type Game } from './game.ts';
import type { Figure } from './schemas.ts';
import { most, pushes, skills, type Skill, type Test } from './terms.ts';

/** A test before it is rolled. The roll, its odds and its explanation all come from this. */
export interface Trial {
  readonly rep: number;
  readonly modifiers: readonly Modifier[];
  readonly dice: number;
  /** How many of the dice can count. */
  readonly keep: number;
  readonly atLeast: number;
  readonly sixFails: boolean;
  readonly notes: readonly string[];
}

export function plainTrial(rep: number, modifiers: readonly Modifier[] = [], sixFails = false): Trial {
  return { rep: rep + totalOf(modifiers), modifiers, dice: 2, keep: 2, atLeast: 0, sixFails, notes: [] };
}

function noted(trial: Trial, when: boolean, skill: Skill, change: Partial<Trial>): Trial {
  return when ? { ...trial, ...change, notes: [...trial.notes, skills[skill].name] } : trial;
}

function meleeTrial(game: Game, figure: Figure, afraid: boolean): Trial {
  const extra = foesOf(game, figure).length - 1;
  const modifiers = [
    ...(has(figure, 'runt') ? [{ source: skills.runt.name, value: -1 }] : []),
    ...(extra > 0 ? [{ source: 'Outnumbered', value: -extra }] : []),
  ];
  let trial = plainTrial(figure.rep, modifiers, true);
  trial = noted(trial, !afraid && has(figure, 'knifeman') && figure.blade.lightsabre, 'knifeman', {
    dice: 3,
    keep: 3,
  });
  trial = noted(trial, !afraid && has(figure, 'brawler'), 'brawler', { dice: trial.dice + 1 });
  trial = noted(trial, afraid, 'terrifying', { dice: 1 });
  return noted(trial, has(figure, 'combat-artist'), 'combat-artist', { atLeast: 1 });
}

export function trialOf(game: Game, figure: Figure, test: Test, foe?: Figure): Trial {
  const afraid = foe !== undefined && terrifies(foe, figure);
  if (test === 'melee') return meleeTrial(game, figure, afraid);
  const charge = test === 'wanting-to-charge' || test === 'being-charged';
  let trial = plainTrial(figure.rep, [], test === 'resist');
  trial = noted(trial, test === 'in-sight' && has(figure, 'wary'), 'wary', { dice: 3 });
  trial = noted(trial, (charge || test === 'rally') && has(figure, 'wuss'), 'wuss', { dice: 1 });
  return noted(trial, charge && afraid, 'terrifying', { dice: 1 });
}

export function pushTrial({ rep }: Figure, size: Size, resisted: boolean): Trial {
  const { penalty } = pushes[size];
  return plainTrial(rep, penalty > 0 ? [{ source: sizeNames[size], value: -penalty }] : [], resisted);
}

export function passesOf({ rep, keep, atLeast, sixFails }: Trial, faces: readonly number[]): number {
  const passed = faces.filter((face) => face <= rep && !(sixFails && face === 6)).length;
  return Math.max(atLeast, Math.min(keep, passed));
}

/** The chance of each number of passes, from none up. */
export function chancesOf({ rep, dice, keep, atLeast, sixFails }: Trial): number[] {
  const good = Math.max(0, Math.min(sixFails ? 5 : 6, rep));
  let ways = [1];
  for (let die = 0; die < dice; die++) {
    const before = ways;
    ways = [...before, 0].map((count, passed) => count * (6 - good) + (before[passed - 1] ?? 0) * good);
  }
  const all = ways.reduce((total, count) => total + count);
  const counted = (passed: number): number => Math.max(atLeast, Math.min(keep, passed));
  return Array.from(
    { length: keep + 1 },
    (_, passes) =>
      ways.reduce((total, count, passed) => total + (counted(passed) === passes ? count : 0), 0) / all,
  );
}

/** The chance that the first scores more passes than the second. */
export function chanceToBeat(one: Trial, other: Trial): number {
  const theirs = chancesOf(other);
  return chancesOf(one).reduce(
    (total, chance, passes) => total + chance * theirs.slice(0, passes).reduce((a, b) => a + b, 0),
    0,
  );
}

export function odds(spec: string): { passes: number[] } {
  const rep = Number(/^(?:rep\s*)?(\d)$/i.exec(spec.trim())?.[1]);
  if (!(rep >= 1 && rep <= most.rep)) refuse('bad-spec', `Give a Rep from 1 to ${most.rep}, such as 4.`);
  return { passes: chancesOf(plainTrial(rep)) };
}
