import { z } from 'zod';
import * as parts from './parts.ts';

export const pictureHash = z.string().regex(/^[0-9a-f]{64}$/, 'is not a picture of this table');

const names = Object.keys(parts.palette);
const colour = z
  .string()
  .trim()
  .toLowerCase()
  .overwrite((typed) =>
    typed === 'gray'
      ? 'grey'
      : typed
          .replace(/^#?([0-9a-f]{6})$/, '#$1')
          .replace(/^#([0-9a-f])([0-9a-f])([0-9a-f])$/, '#$1$1$2$2$3$3'),
  )
  .regex(
    new RegExp(`^(#[0-9a-f]{6}|${names.join('|')})$`),
    `must be like ff8800, or one of: ${names.join(', ')}`,
  );
const size = z.enum(parts.sizes).optional();

/** Whatever is left out is what suits the body. */
export const partsLook = z.strictObject({
  body: z.enum(parts.bodies),
  size,
  head: z.enum(parts.heads).optional(),
  eyes: z.enum(parts.eyes).optional(),
  hair: z.enum(parts.hairs).optional(),
  hat: z.enum(parts.hats).optional(),
  outfit: z.enum(parts.outfits).optional(),
  back: z.enum(parts.backs).optional(),
  holds: z.enum(parts.holdables).optional(),
  extras: z.array(z.enum(parts.extras)).max(parts.extras.length).readonly().optional(),
  /** Skin, fur or scales. */
  skin: colour.optional(),
  hairColour: colour.optional(),
  /** Clothes, casing or hull. */
  colour: colour.optional(),
  /** Hat, cloak, wings and stripes. */
  trim: colour.optional(),
  /** Blades, lamps and engines. */
  glow: colour.optional(),
});

export const look = z.union([partsLook, z.strictObject({ picture: pictureHash, size })], {
  error: 'needs either a picture, or a body and parts that Cantina can draw',
});

/** What a scene may add to its backdrop. */
export const mood = z.strictObject({
  tint: colour.optional(),
  time: z.enum(parts.times).optional(),
  weather: z.enum(parts.weathers).optional(),
  picture: pictureHash.optional(),
});

export type PartsLook = z.infer<typeof partsLook>;
export type Look = z.infer<typeof look>;
export type Mood = z.infer<typeof mood>;

/** The choices for one part of a look. */
export type Choice<Part extends keyof PartsLook> = NonNullable<PartsLook[Part]>;
