import type { Look, PartsLook } from '@cantina/shared/story/look.ts';
import { paint } from './paint.ts';
import { flat, INK, inked, line, oval, paired, tube, type Drawing } from './shape.ts';

export type Box = readonly [x: number, y: number, width: number, height: number];

export interface Sketch {
  readonly drawing: Drawing;
  /** Drawn about the hand that holds it. */
  readonly held: Drawing;
  readonly hand: readonly [x: number, y: number];
  readonly box: Box;
  /** The square that a portrait shows. */
  readonly face: Box;
}

const PERSON = 140;
const scales = { tiny: 0.5, small: 0.75, medium: 1, big: 1.35, huge: 1.9 };

export function sketch({ skin = 'tan', colour = 'blue' }: PartsLook): Sketch {
  return {
    drawing: [
      ...paired(...tube('M42 110v24h-5', '#4a4668', 8), ...tube('M38 76L24 98', paint(colour), 8)),
      inked('M36 68h28l5 46H31z', paint(colour)),
      inked(oval(50, 44, 21, 23), paint(skin)),
      ...paired(flat(oval(42, 46, 3, 4), INK)),
      line('M44 57q6 5 12 0'),
    ],
    held: [...tube('M0 8L6-40', '#b9c3da', 3), inked(oval(0, 0, 5), paint(skin))],
    hand: [77, 98],
    box: [10, 0, 80, 140],
    face: [5, 2, 90, 90],
  };
}

/** How much room a figure takes, where an ordinary person is 1 tall. */
export function extentOf(look: Look): { width: number; height: number } {
  const [, , width, height] = 'picture' in look ? [0, 0, PERSON, PERSON] : sketch(look).box;
  const scale = scales[look.size ?? 'medium'] / PERSON;
  return { width: width * scale, height: height * scale };
}
