import type { Id } from '@cantina/shared/engine/records.ts';
import type { Outline } from '@cantina/shared/map/outline.ts';
import type { Point, Stance } from '@cantina/shared/map/point.ts';

/** A figure, as the board draws it. The game decides what each look means. */
export interface Token extends Stance {
  readonly id: Id;
  readonly name: string;
  /** Any light CSS colour. */
  readonly colour: string;
  /** So that sides differ by more than colour. */
  readonly square?: boolean;
  /** A letter or two beside it. */
  readonly tag?: string | undefined;
  /** An icon beside it, for its state. */
  readonly badge?: string | undefined;
  readonly down?: boolean;
  /** Out of play, or hidden from the players. */
  readonly faint?: boolean;
  /** It is this figure's go. */
  readonly lit?: boolean;
  readonly movable?: boolean;
}

/** A path drawn over the ground, with words at its end. */
export interface Trail {
  readonly path: readonly Point[];
  readonly label?: string | undefined;
  readonly tone?: 'good' | 'mixed' | 'bad' | undefined;
  readonly dashed?: boolean;
}

/** Overlapping shapes, tinted as one. */
export interface Area {
  readonly outlines: readonly Outline[];
  /** Takes in all that is within this walk. */
  readonly walk?: { readonly from: Point; readonly inches: number } | undefined;
  readonly colour: string;
  readonly label?: string | undefined;
}

export function pointsOf(outline: Outline): string {
  return outline.map(({ x, y }) => `${x},${y}`).join(' ');
}
