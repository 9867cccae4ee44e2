import type { PartsLook } from '@cantina/shared/story/looks/look.ts';
import type { Drawing } from '../shape.ts';

// Parts share one canvas. A person's middle is x = 50, with eyes at y = 46, chin at 67 and feet on 138.

export const STEEL = '#a5b0cb';
export const IRON = '#4a5070';
export const GOLD = '#ffb547';
export const BONE = '#f4ecd0';
export const WOOD = '#8a5a32';
export const LEATHER = '#5d3f28';
export const ROSE = '#ff9fb0';
export const GLASS = '#8fe0ff';

export interface Paints {
  readonly skin: string;
  /** A person has none of their own, and wears a furry suit. */
  readonly fur: string;
  readonly hair: string;
  readonly cloth: string;
  readonly trim: string;
  readonly glow: string;
}

export type Part = (paints: Paints) => Drawing;

/** A part with something behind the head as well. */
export interface Layered {
  readonly behind?: Part;
  readonly front: Part;
  /** How far it reaches to each side of the middle. */
  readonly reach?: number;
  /** It keeps its shape on a squat body, where a cloak would be shortened. */
  readonly stiff?: boolean;
}

export type Box = readonly [x: number, y: number, width: number, height: number];

/** Where a person's part goes on another body, and how large. */
export type Spot = readonly [x: number, y: number, scale: number, scaleDown?: number];

export interface Body {
  readonly box: Box;
  /** What it has unless its look says otherwise. */
  readonly usual?: Partial<PartsLook>;
  /** Between the eyes. A body without this takes no head. */
  readonly head?: Spot;
  /** The middle of the chest, for what is worn and for markings. */
  readonly chest: Spot;
  /** Seen from the side, so a cloak lies over its back. */
  readonly sideOn?: boolean;
  readonly hand?: readonly [x: number, y: number];
  /** What a portrait shows, if not the head. */
  readonly crop?: Box;
  readonly draw: (paints: Paints, look: PartsLook) => Drawing;
  /** Drawn over its head. */
  readonly over?: Part;
}
