import type { Entry } from '../../engine/entry.ts';
import type { ById, Id } from '../../engine/records.ts';

/** A sheet is what the table sketches on: a picture, named by its hash, or this. */
export const blankSheet = 'blank';
/** Places on a sheet count from its top left corner, and its longer side is this long. */
export const sheetSide = 1000;

export const inkNames = [
  'black',
  'red',
  'orange',
  'yellow',
  'green',
  'blue',
  'purple',
  'pink',
  'brown',
  'white',
] as const;
export const nibs = ['thin', 'medium', 'thick'] as const;

export interface Pen {
  readonly colour: (typeof inkNames)[number];
  readonly nib: (typeof nibs)[number];
}

export interface Ink extends Pen {
  /** x, y, x, y and so on. */
  readonly points: readonly number[];
}

export interface Stroke extends Ink {
  readonly id: Id;
  readonly sheet: string;
  readonly seat: Id;
}

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Sheets {
  /** The picture on show. */
  readonly picture: string | null;
  /** The blank sheet is on show in place of a picture. */
  readonly blank: boolean;
  /** On every sheet, oldest first. */
  readonly strokes: ById<Stroke>;
  /** By sheet, and then by whose face it is. */
  readonly faces: ById<ById<Spot>>;
}

export function sheetOf({ picture, blank }: Sheets): string | null {
  return blank ? blankSheet : picture;
}

export function strokesOn({ strokes }: Pick<Sheets, 'strokes'>, sheet: string): Stroke[] {
  return Object.values(strokes).filter((stroke) => stroke.sheet === sheet);
}

/** Strokes come by the hundred and say nothing, so live feeds leave them out and keep their room for the story. */
export function isSketching({ events }: Entry): boolean {
  return events.every(({ type }) => type.startsWith('table.sketch-'));
}
