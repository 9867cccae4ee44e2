import { z } from 'zod';
import { count, event, id, optionalLine, text } from '../../engine/fields.ts';
import { longestReason } from './calls.ts';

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

/** What every game's `call-roll` intent holds, besides the roll. With no `heroes`, it asks all who can roll. */
export const callFields = {
  heroes: gmMoveFields.heroes,
  text: optionalLine
    .refine(
      (words) => [...words].length <= longestReason,
      `is too long: use at most ${longestReason} characters`,
    )
    .default(''),
};

/** `roll` is in words, such as "Notice at −2". A prompt for each hero follows a call. */
export const callEvents = [
  event('roll-called', { heroes: z.array(id), roll: text, text }),
  event('roll-declined', { who: id, roll: text }),
] as const;
