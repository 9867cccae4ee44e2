import { z } from 'zod';
import { bodies, sizes, times, weathers } from './parts.ts';

const colour = z.string();
const picture = z.string().regex(/^[0-9a-f]{64}$/, 'is not a picture of this table');

export const partsLook = z.strictObject({
  body: z.enum(bodies),
  size: z.enum(sizes).optional(),
  skin: colour.optional(),
  colour: colour.optional(),
});

export const look = z.union([partsLook, z.strictObject({ picture, size: z.enum(sizes).optional() })]);

/** What a scene may add to its backdrop. */
export const mood = z.strictObject({
  tint: colour.optional(),
  time: z.enum(times).optional(),
  weather: z.enum(weathers).optional(),
  picture: picture.optional(),
});

export type PartsLook = z.infer<typeof partsLook>;
export type Look = z.infer<typeof look>;
export type Mood = z.infer<typeof mood>;
