import { sum } from '@cantina/shared/engine/dice.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { labelOf, type Actor } from '@cantina/shared/story/stage/still.ts';
import { bulkOf } from './bulk.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Where an actor stands, in pixels. The point is between its feet. */
export interface Position extends Point {
  /** How tall an ordinary person would be here, and how tall this actor is. */
  readonly unit: number;
  readonly tall: number;
  /** 1 faces right. */
  readonly way: 1 | -1;
  /** What a tap on it may hit. No two overlap. */
  readonly box: Box;
  /** Its name goes over its head, since someone stands in front of its feet. */
  readonly behind: boolean;
  /** The largest type that its name fits in. */
  readonly type: number;
}

/** An actor's size in people, after `scale`. */
interface Body {
  readonly id: Id;
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  /** Of the longer of its name's two lines, in ems. */
  readonly word: number;
}

/** One side, as rows from the front. */
type Wing = readonly (readonly Body[])[];

interface Plan {
  readonly wings: readonly Wing[];
  readonly unit: number;
  readonly depth: number;
  readonly squeeze: number;
}

const [target, leastType, mostType, leastUnit, mostUnit] = [44, 11, 17, 40, 210];
/** How much higher a second row stands, in people. */
const stepUp = 0.64;
/** Crowds, ships and giants may be drawn smaller, so that the heroes need not be. */
const squeezes = [1, 0.8, 0.6];
const tightest = Math.min(...squeezes);

const typeAt = (unit: number): number => Math.max(leastType, Math.min(mostType, unit / 8));
/** Room for a name of two lines. */
const tagAt = (unit: number): number => typeAt(unit) * 2.2 + 4;
const tallestOf = (row: readonly Body[] = []): number => Math.max(1, ...row.map(({ height }) => height));
const spanOf = (row: readonly Body[], unit: number): number => sum(row.map((body) => cellOf(body, unit)));
const widestOf = (rows: Wing, unit: number): number => Math.max(0, ...rows.map((row) => spanOf(row, unit)));

function cellOf({ width, word }: Body, unit: number): number {
  return Math.max(target, word * leastType + 6, width * unit);
}

/** In letters, when a name is broken into two lines as evenly as it can be. */
function longerLine(name: string): number {
  const breaks = [...name.matchAll(/ /g)].map(({ index }) => Math.max(index, name.length - index - 1));
  return Math.min(name.length, ...breaks);
}

function bodyOf(actor: Actor, crowd: number, squeeze: number): Body {
  const { width, height } = bulkOf(actor, crowd);
  const scale = (width > 1.1 ? squeeze : 1) * (actor.of ? (crowd > 1 ? 0.72 : 0.85) : 1);
  const word = 0.58 * Math.min(10, longerLine(labelOf({ name: actor.name, count: crowd })));
  return { id: actor.id, width: width * scale, height: height * scale, scale, word };
}

/** Those met stand facing the heroes, until there are foes to face or a ship to share. Ships, followers and giants go to the back. */
function sidesOf(actors: readonly Actor[], crowdOf: (actor: Actor) => number, squeeze: number): Body[][] {
  const together = actors.some(({ side, aboard }) => side === 'foe' || aboard);
  const faces = ({ side, of, flying }: Actor): boolean =>
    side === 'foe' || (side === 'friend' && !together && !of && !flying);
  const depthOf = (actor: Actor): number =>
    actor.side === 'hero'
      ? 0
      : actor.flying
        ? 3
        : crowdOf(actor) > 1 || bulkOf(actor, 1).height > 1.1
          ? 2
          : 1;
  const sorted = actors.toSorted((a, b) => depthOf(a) - depthOf(b));
  return [false, true].map((right) =>
    sorted.filter((actor) => faces(actor) === right).map((actor) => bodyOf(actor, crowdOf(actor), squeeze)),
  );
}

function inRows(side: readonly Body[], count: number, unit: number): Wing {
  const share = spanOf(side, unit) / count;
  const rows = Array.from({ length: count }, (): Body[] => []);
  let passed = 0;
  for (const body of side) {
    rows[Math.floor((passed + cellOf(body, unit) / 2 - 1) / share)]?.push(body);
    passed += cellOf(body, unit);
  }
  return rows.filter((row) => row.length > 0);
}

/** Two rows overlap, as in a photograph. More would hide faces, so they stand clear of each other. */
function pitchOf(rows: Wing, { unit, depth }: Plan): number {
  return depth > 2 ? unit * tallestOf(rows.flat()) + tagAt(unit) : unit * stepUp * tallestOf(rows[0]);
}

function widthOf({ wings, unit }: Plan): number {
  return sum(wings.map((rows) => widestOf(rows, unit)));
}

function heightOf(plan: Plan): number {
  const { wings, unit, depth } = plan;
  const heights = wings.map(
    (rows) =>
      tagAt(unit) * (depth === 2 ? rows.length : 1) +
      (rows.length - 1) * pitchOf(rows, plan) +
      unit * tallestOf(rows.at(-1)),
  );
  return Math.max(...heights);
}

/** The fewest rows that fit the width, at this size. */
function planAt(sides: readonly Body[][], unit: number, squeeze: number, width: number): Plan {
  for (let depth = 1; ; depth++) {
    const plan = { wings: sides.map((side) => inRows(side, depth, unit)), unit, depth, squeeze };
    if (widthOf(plan) <= width || depth > sides.flat().length) return plan;
  }
}

/** The height below which these actors no longer fit, even at their smallest. */
export function leastHeight(actors: readonly Actor[], width: number): number {
  const sides = sidesOf(actors, ({ count }) => count, tightest);
  return Math.ceil(heightOf(planAt(sides, leastUnit, tightest, width)));
}

function bestPlan(actors: readonly Actor[], crowdOf: (actor: Actor) => number, { width, height }: Box): Plan {
  const plans: Plan[] = [];
  for (const squeeze of squeezes) {
    const sides = sidesOf(actors, crowdOf, squeeze);
    for (let unit = leastUnit; unit < Math.min(mostUnit, width / 2.6); unit *= 1.06) {
      const plan = planAt(sides, unit, squeeze, width);
      if (heightOf(plan) > height || widthOf(plan) > width) break;
      plans.push(plan);
    }
  }
  // One row, and everyone at their own size, read best. Anything else must earn its keep.
  const merit = ({ unit, depth, squeeze }: Plan): number =>
    unit * Math.sqrt(squeeze) * ([1, 1, 0.85][depth] ?? 0.7);
  const [best] = plans.sort((a, b) => merit(b) - merit(a));
  return best ?? planAt(sidesOf(actors, crowdOf, tightest), leastUnit, tightest, width);
}

/** Stands every actor on a floor. `crowdOf` is how many figures to leave room for. */
export function block(
  actors: readonly Actor[],
  floor: Box,
  crowdOf: (actor: Actor) => number,
): Map<Id, Position> {
  const plan = bestPlan(actors, crowdOf, floor);
  const { wings, unit, depth } = plan;
  const tag = tagAt(unit);
  const widths = wings.map((rows) => widestOf(rows, unit));
  const stretch = Math.min(1.4, 1 + (floor.width / sum(widths) - 1) * 0.35);
  const spare = floor.width - sum(widths) * stretch;
  const gap = widths.includes(0) ? 0 : Math.min(spare * 0.8, unit * 2);
  const front = floor.y + floor.height - tag;
  const places = new Map<Id, Position>();

  for (const [side, rows] of wings.entries()) {
    const way = side === 0 ? 1 : -1;
    const inner = floor.x + (spare - gap) / 2 + (widths[0] ?? 0) * stretch + side * gap;
    const heads = front - unit * tallestOf(rows[0]);
    for (const [index, row] of rows.entries()) {
      const floorOfRow = front - index * pitchOf(rows, plan);
      const behind = depth === 2 && index === 1;
      let passed = 0;
      for (const body of row) {
        const width = (cellOf(body, unit) / spanOf(row, unit)) * (widths[side] ?? 0) * stretch;
        const x = inner - way * (passed + width / 2);
        const tall = body.height * unit;
        // Someone small stands further back, or whoever is in front would hide their face.
        const y = floorOfRow - (behind ? Math.max(0, unit - tall) : 0);
        const bottom = behind ? heads : y + tag;
        const height = Math.max(target, bottom - (y - tall - (behind ? tag : 0)));
        const box = { x: x - width / 2, y: bottom - height, width, height };
        const type = Math.max(leastType, Math.min(typeAt(unit), (width - 8) / body.word));
        places.set(body.id, { x, y, unit: unit * body.scale, tall, way, behind, box, type });
        passed += width;
      }
    }
  }
  return places;
}

export function heartOf({ x, y, tall }: Position): Point {
  return { x, y: y - tall * 0.55 };
}
