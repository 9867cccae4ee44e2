import { sum, type Dice } from '../../../engine/dice.ts';
import { totalOf } from '../../../engine/modifier.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Test, Thrown } from '../schemas.ts';
import { mostAces } from '../terms.ts';

/** Each die's faces, with its aces. The same `name` gives the same faces after an undo. */
export function ace(dice: Dice, count: number, sides: number, name: string): number[][] {
  const all = Array.from({ length: count }, (): number[] => []);
  let rolling = all;
  for (let wave = 0; rolling.length > 0 && wave <= mostAces; wave++) {
    const faces = dice.roll(rolling.length, sides, `${name}-d${sides}-${wave}`);
    rolling.forEach((die, index) => die.push(faces[index] ?? 1));
    rolling = rolling.filter((die) => die.at(-1) === sides);
  }
  return all;
}

export function throwFor(dice: Dice, { sides, count, wild }: Test, name: string): Thrown {
  return {
    dice: ace(dice, count, sides, name),
    wild: wild ? (ace(dice, 1, 6, `${name}-w`)[0] ?? null) : null,
  };
}

export function isSnakeEyes({ dice, wild }: Thrown): boolean {
  return wild?.[0] === 1 && 2 * dice.filter(([first]) => first === 1).length > dice.length;
}

/** Best first. The Wild Die stands in for the lowest trait die, if it is better. */
export function totalsOf({ modifiers }: Test, { dice, wild }: Thrown): number[] {
  return [...dice, ...(wild ? [wild] : [])]
    .map((faces) => sum(faces) + totalOf(modifiers))
    .sort((a, b) => b - a)
    .slice(0, dice.length);
}

type Mark = Pick<Test, 'target' | 'opposed'>;

/** The least total that succeeds. In an opposed roll, `target` is the defender's total. */
export function needed({ target, opposed }: Mark): number {
  return opposed ? Math.max(4, target + 1) : target;
}

/** 0 is a failure, 1 a success, 2 a success with a raise, and so on. */
function gradeOf(mark: Mark, total: number): number {
  return total < needed(mark) ? 0 : 1 + Math.floor((total - mark.target) / 4);
}

export function gradesOf(test: Test, thrown: Thrown): number[] {
  return totalsOf(test, thrown).map((total) => (isSnakeEyes(thrown) ? 0 : gradeOf(test, total)));
}

/** The throw that a benny's owner keeps: more hits, then more raises, then the higher total. */
export function better(test: Test, old: Thrown, fresh: Thrown): Thrown {
  const merits = (thrown: Thrown): number[] => {
    const grades = gradesOf(test, thrown);
    const snake = Number(isSnakeEyes(thrown));
    return [grades.filter(Boolean).length, sum(grades), -snake, sum(totalsOf(test, thrown))];
  };
  const before = merits(old);
  const lead = merits(fresh)
    .map((merit, index) => merit - (before[index] ?? 0))
    .find(Boolean);
  return (lead ?? 0) > 0 ? fresh : old;
}

/** The exact chance that an acing die comes to `least` or more. */
function chanceOf(sides: number, least: number): number {
  if (least <= 1) return 1;
  const aces = Math.floor((least - 1) / sides);
  return (sides - (least - aces * sides) + 1) / sides ** (aces + 1);
}

function ways(count: number, chosen: number): number {
  return chosen === 0 ? 1 : (ways(count - 1, chosen - 1) * count) / chosen;
}

/** The chance of snake eyes, with each trait die that is not a 1 falling as `other` allows. */
function snakeChance({ sides, count, wild }: Test, other: number): number {
  const ones = Array.from({ length: count + 1 }, (_, each) => each).filter((each) => 2 * each > count);
  return wild ? sum(ones.map((n) => ways(count, n) * sides ** -n * other ** (count - n))) / 6 : 0;
}

function chanceToReach(test: Test, total: number): number {
  const least = total - totalOf(test.modifiers);
  const snake = snakeChance(test, 1 - 1 / test.sides);
  if (least <= 1) return 1 - snake;
  const short = 1 - chanceOf(test.sides, least);
  const allShort = short ** test.count * (test.wild ? 1 - chanceOf(6, least) : 1);
  // With several dice, snake eyes can spoil a throw in which one of them would have hit.
  return 1 - allShort - (snake - snakeChance(test, short - 1 / test.sides));
}

export type Odds = Record<'success' | 'raise' | 'snakeEyes', number>;

/** `success` counts raises too. With several trait dice, it is the chance of at least one. */
export function oddsOf(test: Test): Odds {
  const exact = (chance: number): number => Number(chance.toPrecision(14));
  return {
    success: exact(chanceToReach(test, needed(test))),
    raise: exact(chanceToReach(test, Math.max(needed(test), test.target + 4))),
    snakeEyes: exact(snakeChance(test, 1 - 1 / test.sides)),
  };
}

/** Where a throw's best die ranks among all that could have fallen, from 0 to 1. */
export function luckOf(test: Test, thrown: Thrown): number {
  const plain = { ...test, modifiers: [] };
  const [best = 1] = totalsOf(plain, thrown);
  const under = (least: number): number =>
    (1 - chanceOf(test.sides, least)) ** test.count * (test.wild ? 1 - chanceOf(6, least) : 1);
  return (under(best) + under(best + 1)) / 2;
}

/** Reads "d8", "d12+1" or "d4-2 --target 6 --extra". */
export function oddsFor(spec: string): Odds {
  const words = spec.toLowerCase().replace(/[−–]/g, '-');
  const aim = /--target[ =](\d{1,3})(?!\S)/;
  const die = words.replace(aim, '').replace('--extra', '').replace(/\s/g, '');
  const [, sides, bonus = 0] =
    /^1?d(4|6|8|10|12)([+-]\d{1,2})?$/.exec(die) ??
    refuse('bad-dice', 'Name a trait die from d4 to d12, such as d8, d12+1 or d6-2.');
  return oddsOf({
    sides: Number(sides),
    count: 1,
    wild: !words.includes('--extra'),
    modifiers: [{ source: 'Modifier', value: Number(bonus) }],
    target: Number(aim.exec(words)?.[1] ?? 4),
    opposed: false,
  });
}
