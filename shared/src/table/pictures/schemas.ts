import { z } from 'zod';
import { event, id, intent, text } from '../../engine/fields.ts';
import { limits } from '../../engine/limits.ts';
import { pictureHash } from '../looks/schema.ts';
import { blankSheet, inkNames, nibs, sheetSide } from './sheet.ts';

const sheet = z
  .string()
  .regex(new RegExp(`^(${blankSheet}|[0-9a-f]{64})$`), `must be a picture, or “${blankSheet}”`);
const along = z.int().min(0).max(sheetSide);
const spot = z.strictObject({ x: along, y: along });

export const pen = { colour: z.enum(inkNames), nib: z.enum(nibs) };

export function pointsUpTo(most: number): z.ZodType<number[], number[]> {
  return z
    .array(along)
    .max(2 * most)
    .refine(({ length }) => length > 0 && length % 2 === 0, 'must be pairs: x, y, x, y and so on');
}

const points = pointsUpTo(limits.strokePoints);

export const pictureIntents = [
  intent('show-picture', { picture: pictureHash.nullable() }),
  intent('keep-picture', { picture: pictureHash }),
  intent('delete-picture', { picture: pictureHash }),
  intent('set-backdrop', { picture: pictureHash.nullable() }),
  intent('show-sheet', {}),
  intent('sketch', { sheet, ...pen, points }),
  intent('erase-strokes', { strokes: z.array(id).min(1).max(limits.sheetStrokes) }),
  intent('place-face', { sheet, face: id, at: spot.nullable() }),
  intent('wipe-sheet', { sheet }),
] as const;

export const pictureEvents = [
  event('table.picture-added', { picture: pictureHash, name: text }),
  event('table.picture-handed-in', { picture: pictureHash, name: text, seat: id }),
  event('table.picture-kept', { picture: pictureHash }),
  event('table.picture-shown', { picture: pictureHash.nullable() }),
  /** Everyone may now fetch it, because the game uses it. */
  event('table.picture-shared', { picture: pictureHash }),
  event('table.picture-deleted', { picture: pictureHash }),
  event('table.sheet-shown', {}),
  event('table.sketch-drawn', { stroke: z.strictObject({ id, sheet, seat: id, ...pen, points }) }),
  event('table.sketch-erased', { strokes: z.array(id).max(limits.sheetStrokes) }),
  event('table.sketch-face-placed', { sheet, face: id, at: spot.nullable() }),
  event('table.sketch-wiped', { sheet }),
] as const;

/** Undo takes these back. */
export const pictureStoryEvents = [event('story.backdrop-set', { picture: pictureHash.nullable() })] as const;

export type PictureIntent = z.infer<(typeof pictureIntents)[number]>;
export type PictureEvent = z.infer<(typeof pictureEvents)[number]>;
export type PictureStoryEvent = z.infer<(typeof pictureStoryEvents)[number]>;
