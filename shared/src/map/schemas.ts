import { z } from 'zod';
import * as field from '../engine/fields.ts';
import { event, id, intent, text } from '../engine/fields.ts';
import { mapLimits, sizes } from './limits.ts';
import { hundredths } from './point.ts';

const recorded = z.number().min(-1000).max(1000);
/** A place or a facing inside an event. */
export const point = z.strictObject({ x: recorded, y: recorded });
const asked = recorded.overwrite(hundredths);
/** A place inside an intent. It is rounded to a hundredth of an inch. */
export const place = z.strictObject({ x: asked, y: asked });

const hash = z.string().regex(/^[0-9a-f]{64}$/, 'is not a picture of this table');
const side = z.number().min(6).max(mapLimits.side);
const picture = z
  .strictObject({
    hash,
    width: z
      .number()
      .min(1)
      .max(4 * mapLimits.side),
  })
  .nullable();
const board = z.strictObject({ width: side, depth: side, picture });
const height = z.number().min(-mapLimits.height).max(mapLimits.height);
const size = z.enum(sizes);

const terrain = z.strictObject({
  id,
  name: text,
  outline: z.array(point).min(3).max(mapLimits.corners).readonly(),
  cover: z.boolean(),
  blocksSight: z.boolean(),
  blocksMove: z.boolean(),
  height,
});
const object = z.strictObject({ id, name: text, at: point, size, toppled: z.boolean() });

/** Spread these into a game's own union of events. */
export const mapEvents = [
  event('map.laid', {
    board,
    terrain: z.array(terrain).max(mapLimits.terrain),
    objects: z.array(object).max(mapLimits.objects),
  }),
  event('map.board-set', { board }),
  event('map.terrain-set', { terrain }),
  event('map.terrain-removed', { terrain: id }),
  event('map.object-set', { object }),
  event('map.object-removed', { object: id }),
] as const;

/** Spread these into a game's own union of intents. Naming a `terrain` or an `object` changes it. */
export const mapIntents = [
  intent('set-board', { width: side.optional(), depth: side.optional(), picture: picture.optional() }),
  intent('draw-terrain', {
    terrain: id.optional(),
    name: field.name,
    outline: z.array(place).min(3).max(mapLimits.corners),
    cover: z.boolean().default(false),
    blocksSight: z.boolean().default(false),
    blocksMove: z.boolean().default(false),
    height: height.overwrite(hundredths).default(0),
  }),
  intent('erase-terrain', { terrain: id }),
  intent('place-object', { object: id.optional(), name: field.name, at: place, size }),
  intent('remove-object', { object: id }),
  intent('clear-map', {}),
] as const;

export type MapEvent = z.infer<(typeof mapEvents)[number]>;
export type MapIntent = z.infer<(typeof mapIntents)[number]>;
