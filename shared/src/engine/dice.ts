import type { ById } from './records.ts';

/** Gives a whole number from 1 to `sides`, each as likely as the next. */
export type Random = (sides: number) => number;

export interface NotationRoll {
  /** The expression in its clean form, such as `2d6+1`. */
  readonly dice: string;
  readonly faces: number[];
  readonly sides: number[];
  readonly total: number;
}

/** Rolls an expression that someone typed, or refuses it. The server supplies the parser. */
export type Notation = (text: string, random: Random) => NotationRoll;

export class Dice {
  /** Faces rolled under a name in this action, for an undo to keep. */
  readonly drawn: { name: string; faces: number[] }[] = [];

  constructor(
    private readonly random: Random,
    private readonly notation: Notation,
    private readonly kept: ById<readonly number[]>,
  ) {}

  /** Dice with a `keepAs` name show the same faces after an undo, so undo cannot fish for better ones. */
  roll(count: number, sides: number, keepAs?: string): number[] {
    const earlier = keepAs === undefined ? [] : (this.kept[keepAs] ?? []);
    const faces = Array.from({ length: count }, (_, index) => earlier[index] ?? this.random(sides));
    if (keepAs !== undefined && faces.length > earlier.length) this.drawn.push({ name: keepAs, faces });
    return faces;
  }

  typed(text: string): NotationRoll {
    return this.notation(text, this.random);
  }
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
