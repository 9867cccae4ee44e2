import { levelAt, terrainNear, whyNoFooting } from '../../map/ground.ts';
import { onBoard, type LooseObject } from '../../map/map.ts';
import { contains, crossings, disc, gapTo, strip, type Outline } from '../../map/outline.ts';
import {
  cutShort,
  distance,
  inchesText,
  lengthOf,
  snapped,
  tape,
  towards,
  within,
  type Point,
} from '../../map/point.ts';
import { route, whyNoWay } from '../../map/route.ts';
import { inSight, sightBlocker } from '../../map/sight.ts';
import { fighters, foesOf, inPlay, occupant, phaseOf, strideOf, zoneOf, type Game } from './game.ts';
import type { Figure } from './schemas.ts';
import { whyUnseen } from './shot.ts';
import { reach, sides } from './terms.ts';

// Each of these gives the reason that something cannot be done. The rules refuse with it, and screens show it.

type Why = string | undefined;

export function whyNotActive(game: Game, figure: Figure): Why {
  if (phaseOf(game) !== 'fighting') return 'No battle is being fought just now.';
  if (!inPlay(figure)) return `${figure.name} is out of the battle.`;
  if (game.prompt) return 'Someone has a choice to make first.';
  return figure.go ? undefined : `It is not ${figure.name}’s go.`;
}

/** For everything but rallying and fighting on. */
export function whyNotFree(game: Game, figure: Figure): Why {
  const [foe] = foesOf(game, figure);
  const held = figure.hunkered
    ? `${figure.name} is hunkered down, and must rally first.`
    : foe && `${figure.name} is locked in melee with ${foe.name}.`;
  return whyNotActive(game, figure) ?? held;
}

export function whyNotFresh(game: Game, figure: Figure): Why {
  const used = figure.go?.fresh ? undefined : `${figure.name} can only do that before moving.`;
  return whyNotFree(game, figure) ?? used;
}

export function whyNoRoom(game: Game, at: Point, figure?: Figure): Why {
  const other = occupant(game, at, figure?.id);
  return whyNoFooting(game, at) ?? (other && `${other.name} is standing there.`);
}

export function whyNoSetUp(game: Game, figure: Figure, at: Point): Why {
  const outside = !contains(zoneOf(game, figure.side), at);
  return (
    whyNoRoom(game, at, figure) ??
    (outside ? `The ${sides[figure.side].many} start in their own area.` : undefined)
  );
}

/** `path` starts where the figure stands. */
export function whyNoWalk(game: Game, figure: Figure, path: readonly Point[]): Why {
  if (strideOf(figure) === 0) return whyNotFree(game, figure) ?? `${figure.name} has no move left.`;
  return (
    whyNotFree(game, figure) ??
    whyNoWay(game, path, tape(strideOf(figure))) ??
    whyNoRoom(game, path.at(-1) ?? figure.at, figure)
  );
}

function whyNoJump(game: Game, figure: Figure, to: Point, most: number, rise = 0): Why {
  if (figure.prone) return `${figure.name} is lying down.`;
  const across = distance(figure.at, to);
  const inches = distance({ x: 0, y: 0 }, { x: across, y: rise });
  const height = `${inchesText(across)} across and ${inchesText(Math.abs(rise))} ${rise > 0 ? 'up' : 'down'}, which makes `;
  return tape(inches) > most
    ? `That is ${rise === 0 ? '' : height}${inchesText(inches)}, and the most is ${most}″.`
    : whyNoRoom(game, to, figure);
}

export function whyNoFlight(game: Game, figure: Figure, to: Point): Why {
  if (!figure.gear.includes('jet-pack')) return `${figure.name} has no jet pack.`;
  return whyNotFresh(game, figure) ?? whyNoJump(game, figure, to, reach.jetPack);
}

/** A leap is measured through the air, so height counts. It clears anything but a wall. */
export function whyNoLeap(game: Game, figure: Figure, to: Point): Why {
  if (!figure.jedi) return 'Only a Jedi can leap.';
  const rise = levelAt(game, to) - levelAt(game, figure.at);
  const wall = terrainNear(game, figure.at, to).find(
    ({ blocksMove, blocksSight, outline }) =>
      blocksMove && blocksSight && crossings(outline, figure.at, to).length > 0,
  );
  return (
    whyNotFresh(game, figure) ??
    whyNoJump(game, figure, to, figure.rep, rise) ??
    (wall && `${wall.name} is in the way.`)
  );
}

export function whyBeyond(game: Game, figure: Figure, at: Point, most: number): Why {
  if (!onBoard(game.board, at)) return 'That is off the table.';
  if (!within(figure.at, at, most))
    return `That is ${inchesText(distance(figure.at, at))}, and the most is ${most}″.`;
  const blocker = sightBlocker(game, figure.at, at);
  return blocker && `${blocker.name} is in the way.`;
}

export function whyNoThrow(game: Game, figure: Figure, at: Point): Why {
  if (!figure.gear.includes('detonators')) return `${figure.name} has no detonators.`;
  return whyNotFree(game, figure) ?? whyBeyond(game, figure, at, reach.throw);
}

export function whyNoPush(game: Game, figure: Figure, target: Figure | LooseObject): Why {
  if (!figure.jedi) return 'Only a Jedi can push with the Force.';
  if (target.id === figure.id) return 'Pick something else to push.';
  if ('status' in target && !inPlay(target)) return `${target.name} is out of the battle.`;
  return whyNotFree(game, figure) ?? whyBeyond(game, figure, target.at, reach.force);
}

/** The way to within arm's length of a target, if there is one so short. */
export function wayTo(game: Game, figure: Figure, target: Figure, most: number): Point[] | undefined {
  if (!within(figure.at, target.at, most + reach.contact)) return undefined;
  const path = route(game, figure.at, target.at, most + reach.contact);
  return path && cutShort(path, Math.max(0, lengthOf(path) - reach.contact));
}

export function whyNoCharge(game: Game, figure: Figure, target: Figure): Why {
  if (target.side === figure.side || !inPlay(target)) return 'Pick an enemy who is still fighting.';
  const why = whyNotFresh(game, figure) ?? whyUnseen(game, figure, target);
  return (
    why ??
    (wayTo(game, figure, target, strideOf(figure)) ? undefined : `${target.name} is too far to charge.`)
  );
}

export interface Blast {
  readonly outline: Outline;
  readonly caught: readonly Figure[];
}

export function blastAt(game: Game, centre: Point): Blast {
  const caught = fighters(game).filter(
    ({ at }) => within(centre, at, reach.blast) && inSight(game, centre, at),
  );
  return { outline: disc(centre, reach.blast), caught };
}

/** Where a throw at a place goes off when it falls short. */
export function shortBlast(game: Game, figure: Figure, at: Point): Blast {
  return blastAt(game, snapped(towards(at, figure.at, Math.min(reach.short, distance(figure.at, at)))));
}

export function flameToward(game: Game, figure: Figure, toward: Point): Blast {
  const outline = strip(figure.at, toward, reach.flame, reach.flameWidth).map(snapped);
  const caught = fighters(game).filter(
    ({ id, at }) => id !== figure.id && gapTo(outline, at) < 0.05 && inSight(game, figure.at, at),
  );
  return { outline, caught };
}
