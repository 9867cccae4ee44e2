import { z } from 'zod';
import { count, event, id, optionalLine, text } from '../../engine/fields.ts';

const slot = z.strictObject({
  who: id,
  rank: z.number(),
  mark: text,
  stands: z.enum(['waiting', 'begun', 'holding', 'done']),
});

/** To spread into a game's own union, and to hand on to `evolveOrder` and `orderLine`. */
export const orderEvents = [
  event('fight-started', {}),
  event('fight-ended', {}),
  event('round-started', { round: count }),
  /** With nobody to stand `before`, they go last. */
  event('order-joined', { slot, before: id.nullable() }),
  event('order-left', { who: id }),
  event('turn-started', { who: id }),
  event('turn-held', { who: id }),
  event('turn-ended', { who: id }),
] as const;

export type OrderEvent = z.infer<(typeof orderEvents)[number]>;

/** With no `heroes`, it was aimed at everyone. What it did to them follows as the game's own events. */
export const gmMoved = event('mc-moved', {
  move: id,
  name: text,
  hard: z.boolean(),
  heroes: z.array(id),
  text,
});

export type GmMoved = z.infer<typeof gmMoved>;

/** What every game's `mc-move` intent holds, besides `move` and what its own hard moves need. */
export const gmMoveFields = {
  hard: z.boolean().default(true),
  heroes: z.array(id).max(60).default([]),
  text: optionalLine.default(''),
};
