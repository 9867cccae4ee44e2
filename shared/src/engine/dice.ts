import { limits } from './limits.ts';
import type { ById, Id } from './records.ts';
import { refuse } from './refusal.ts';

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

/**
 * The dice of one action. Every roll has a name, and shows the same faces for it after an undo.
 * A roll that is given none is named after whose it is, and how many of their actions have rolled before.
 */
export class Dice {
  /** Faces newly rolled in this action, by name, for an undo to keep. */
  readonly drawn = new Map<string, number[]>();
  /** Those whose count has named a roll. It goes up with this action, and back down with its undo. */
  readonly counted = new Set<Id>();
  /** The character that the action in hand is for. */
  owner: Id = 'table';
  /** How many unnamed dice of each size have fallen. */
  private readonly fallen = new Map<string, number>();

  constructor(
    private readonly random: Random,
    private readonly notation: Notation,
    private readonly kept: ById<readonly number[]>,
    private readonly counts: ById<number> = {},
  ) {}

  /** A name for the owner's roll of this kind, which no other kind of roll can use up. */
  nameFor(purpose: string): string {
    this.counted.add(this.owner);
    return `${this.owner}-${this.counts[this.owner] ?? 0}-${purpose}`;
  }

  roll(count: number, sides: number, name?: string): number[] {
    if (name === undefined) return Array.from({ length: count }, () => this.next(sides));
    const earlier = this.kept[name] ?? [];
    const faces = Array.from({ length: count }, (_, index) => earlier[index] ?? this.random(sides));
    if (faces.length > earlier.length) this.drawn.set(name, faces);
    return faces;
  }

  /** Takes the `real` faces that a player threw, if there are any. They cannot replace kept ones. */
  rollUnless(real: number[] | undefined, count: number, sides: number, name: string): number[] {
    if (!real) return this.roll(count, sides, name);
    return name in this.kept
      ? refuse('not-allowed', 'That was rolled before the undo, and it stands. Let Cantina roll it.')
      : real;
  }

  typed(text: string): NotationRoll {
    return this.notation(text, (sides) => this.next(sides));
  }

  /** For free dice, which undo leaves alone. */
  free(text: string): NotationRoll {
    return this.notation(text, this.random);
  }

  private next(sides: number): number {
    const name = this.nameFor(`d${sides}`);
    const place = this.fallen.get(name) ?? 0;
    this.fallen.set(name, place + 1);
    const kept = this.kept[name] ?? [];
    const face = kept[place] ?? this.random(sides);
    if (place >= kept.length && place < limits.dicePerRoll)
      this.drawn.set(name, [...(this.drawn.get(name) ?? kept), face]);
    return face;
  }
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
