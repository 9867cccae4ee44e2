import { z } from 'zod';
import { id, intent } from '../engine/fields.ts';
import { limits } from '../engine/limits.ts';
import { place } from '../map/schemas.ts';
import { pen, pointsUpTo } from '../table/pictures/schemas.ts';

/** It is on the sheet that is on show, and not on the map. */
const sheet = z.literal(true);

/** Shown to the others at once, and never logged. A drag with no `at` has been let go. */
export const gesture = z.discriminatedUnion('type', [
  intent('drag', { figure: id, at: place.nullable(), sheet: sheet.optional() }),
  intent('ping', { at: place, sheet: sheet.optional() }),
  /** More of a stroke that is still being drawn. `fresh` begins one, and no `points` ends it. */
  intent('ink', { sheet, ...pen, fresh: z.boolean(), points: pointsUpTo(limits.inkPoints).nullable() }),
]);

export type Gesture = z.infer<typeof gesture>;
export type SeenGesture = Gesture & { readonly seat: string };
