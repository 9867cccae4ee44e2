import { totalOf, type Modifier } from '../../engine/modifier.ts';
import type { Id } from '../../engine/records.ts';
import { distance, inchesText, within } from '../../map/point.ts';
import { coverFrom, inSight, sightBlocker } from '../../map/sight.ts';
import { fighters, has, terrifies, type Game } from './game.ts';
import type { Figure, Gun, Ruling } from './schemas.ts';
import { reach, skills } from './terms.ts';

function rulingOn({ battle: { ruling } }: Game, figure: Figure, target: Figure): Ruling | undefined {
  return ruling?.figure === figure.id && ruling.target === target.id ? ruling : undefined;
}

export function isCovered(game: Game, figure: Figure, target: Figure): boolean {
  return rulingOn(game, figure, target)?.cover ?? coverFrom(game, figure.at, target.at) !== undefined;
}

function lurks(game: Game, figure: Figure, target: Figure): boolean {
  return has(target, 'stealthy') && !target.moved && isCovered(game, figure, target);
}

/** Why a figure could not see a target even by turning round. */
export function whyUnseen(game: Game, figure: Figure, target: Figure): string | undefined {
  const blocker = sightBlocker(game, figure.at, target.at);
  if (blocker) return `${blocker.name} hides ${target.name}.`;
  const lost = !within(figure.at, target.at, reach.stealth) && lurks(game, figure, target);
  return lost ? `${target.name} is too well hidden to see from here.` : undefined;
}

export function whyNoShot(game: Game, figure: Figure, gun: Gun, target: Figure): string | undefined {
  const clear = rulingOn(game, figure, target)?.clear ?? null;
  if (clear !== null) return clear ? undefined : 'The referee says that there is no shot.';
  if (within(figure.at, target.at, gun.range)) return whyUnseen(game, figure, target);
  const far = inchesText(distance(figure.at, target.at));
  return `${target.name} is ${far} away. The ${gun.name} reaches ${gun.range}″.`;
}

/** Why none of its guns can fire at a target. */
export function whyNoShots(game: Game, figure: Figure, target: Figure): string | undefined {
  const loaded = figure.guns.filter((_, index) => !figure.empty.includes(index));
  const [longest] = loaded.sort((a, b) => b.range - a.range);
  if (longest) return whyNoShot(game, figure, longest, target);
  return figure.guns.length > 0 ? `${figure.name} must reload first.` : `${figure.name} has no gun.`;
}

export function diceAt(game: Game, figure: Figure, gun: Gun, target: Figure): number {
  return lurks(game, figure, target) ? Math.max(1, gun.targets - 1) : gun.targets;
}

/** The places in its list of the guns that are loaded and can reach, the one with most dice first. */
export function gunsFor(game: Game, figure: Figure, target: Figure): { index: number; gun: Gun }[] {
  return figure.guns
    .map((gun, index) => ({ index, gun }))
    .filter(({ gun, index }) => !figure.empty.includes(index) && !whyNoShot(game, figure, gun, target))
    .sort((a, b) => b.gun.targets - a.gun.targets);
}

export interface Manner {
  readonly rushed?: boolean;
  readonly twoGuns?: boolean;
  /** A Jedi is sending it back. */
  readonly returned?: boolean;
}

/** One die, before it is rolled. */
export interface Aim {
  readonly target: Figure;
  readonly modifiers: readonly Modifier[];
  /** Why a total of 8, and of 9, would miss. */
  readonly eight: readonly string[];
  readonly nine: readonly string[];
}

function when<T>(test: boolean, item: T): T[] {
  return test ? [item] : [];
}

/** `targets` has one entry for each die. Only the dice that open a volley are `leading`. */
export function aimsOf(
  game: Game,
  figure: Figure,
  targets: readonly Figure[],
  manner: Manner,
  leading = true,
): Aim[] {
  const order = [...new Set(targets.map(({ id }) => id))];
  const fired = !manner.returned;
  return targets.map((target, die) => {
    const place = order.indexOf(target.id);
    const nine = [...when(isCovered(game, figure, target), 'in cover'), ...when(place >= 2, 'third target')];
    return {
      target,
      nine,
      eight: [
        ...nine,
        ...when(place === 1, 'second target'),
        ...when(figure.fast && !has(figure, 'agile'), 'fired on the run'),
        ...when(target.fast, 'fast target'),
        ...when(terrifies(target, figure), 'terrifying'),
        ...when(target.prone, 'lying down'),
        ...when(target.go?.charging === true, 'charging'),
      ],
      modifiers: [
        { source: 'Rep', value: figure.rep },
        ...when(fired && has(figure, 'crappy-shot'), { source: skills['crappy-shot'].name, value: -1 }),
        ...when(manner.rushed === true, { source: 'Rushed', value: -1 }),
        ...when(manner.twoGuns === true && !has(figure, 'ambidextrous'), { source: 'Two guns', value: -1 }),
        ...when(!fired, { source: 'Sent back', value: -1 }),
        ...when(fired && leading && die === 0 && has(figure, 'crackshot'), {
          source: skills.crackshot.name,
          value: 1,
        }),
      ],
    };
  });
}

/** Why that face misses, or null if it hits. */
export function missOf({ modifiers, eight, nine }: Aim, face: number): string | null {
  const total = face + totalOf(modifiers);
  return total <= 7 ? 'wide' : ((total === 8 ? eight[0] : total === 9 ? nine[0] : null) ?? null);
}

export function canBlock({ jedi, rep, blade }: Figure): boolean {
  return jedi && (blade.lightsabre || rep >= 6);
}

/** The chance that at least one die hits, and that one also gets past a Jedi. */
export function oddsOf(aims: readonly Aim[]): { hit: number; through: number } {
  let [allMiss, allStopped] = [1, 1];
  for (const aim of aims) {
    const hit = [1, 2, 3, 4, 5, 6].filter((face) => missOf(aim, face) === null).length / 6;
    allMiss *= 1 - hit;
    allStopped *= 1 - hit * (canBlock(aim.target) ? Math.max(0, 6 - aim.target.rep) / 6 : 1);
  }
  return { hit: 1 - allMiss, through: 1 - allStopped };
}

/** A flamethrower outguns everything that it can reach, and is never outgunned. */
export function isOutgunned(figure: Figure, foe: Figure, targets: number): boolean {
  if (has(figure, 'cold-as-ice') || figure.gear.includes('flamethrower')) return false;
  if (foe.gear.includes('flamethrower') && within(figure.at, foe.at, reach.flame)) return true;
  return figure.guns.every((gun) => gun.targets < targets);
}

/** Whom a Jedi can send a blocked shot at: enemies first. */
export function returnTargets(game: Game, jedi: Figure, shooter: Id): Figure[] {
  if (!jedi.blade.lightsabre || jedi.rep < 5) return [];
  return fighters(game)
    .filter(({ id }) => id !== jedi.id && (jedi.rep >= 6 || id === shooter))
    .filter(({ at }) => within(jedi.at, at, reach.force) && inSight(game, jedi.at, at))
    .sort((a, b) => Number(a.side === jedi.side) - Number(b.side === jedi.side));
}
