import { pick } from '../engine/chance.ts';
import type { Random } from '../engine/dice.ts';

// The types of the help that every game gives: the coach, names and the handbook.

export interface Tip {
  readonly title: string;
  readonly text: string;
}

/** What a child may say, and the move that it is. Null is no roll. */
export interface Saying<Move extends string = string> {
  readonly say: string;
  readonly move: Move | null;
  readonly why: string;
}

export interface NameKind {
  readonly id: string;
  readonly label: string;
}

/** A name takes one choice from each part of its recipe. Choices are split by `|`. */
export function nameFrom(random: Random, recipe: readonly string[]): string {
  return recipe.map((part) => pick(random, part.split('|'))).join('');
}

export interface Point {
  readonly text: string;
  /** The game leaves this open, and Cantina decides it. */
  readonly ruling?: true;
  /** Borrowed from the game that this one is built on, so a group with that book may want to check it. */
  readonly base?: true;
}

export interface HandbookPage {
  readonly title: string;
  readonly icon: string;
  readonly points: readonly Point[];
}

export function page(
  title: string,
  icon: string,
  rules: readonly (string | Point)[],
  rulings: readonly string[],
): HandbookPage {
  const own = rules.map((rule) => (typeof rule === 'string' ? { text: rule } : rule));
  return { title, icon, points: [...own, ...rulings.map((text): Point => ({ text, ruling: true }))] };
}
