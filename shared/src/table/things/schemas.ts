import { z } from 'zod';
import * as field from '../../engine/fields.ts';
import { count, event, id, intent, text } from '../../engine/fields.ts';
import { limits } from '../../engine/limits.ts';

const name = field.line;

/** A `from` or `to` is a carrier. For a thing, none is the party. For money, none is the world outside. */
export const thingIntents = [
  intent('give-thing', { name, to: id.optional() }),
  intent('hand-thing', { name, from: id.optional(), to: id.optional() }),
  intent('lose-thing', { name, from: id.optional() }),
  intent('move-money', { amount: z.int().min(1).max(limits.money), from: id.optional(), to: id.optional() }),
  intent('write-hero-note', { character: id, text: field.optionalPassage, seat: id.optional() }),
] as const;

const who = z.strictObject({ id, name: text });
/** `has` is what they are left with. */
const purse = who.extend({ has: count });

/** The records in `story.things` that go and come. A game that keeps its heroes' things has its own events for those. */
const records = { removed: id.optional(), added: id.optional() };

export const thingStoryEvents = [
  event('story.thing-given', { name: text, to: who.optional(), ...records }),
  event('story.thing-handed', { name: text, from: who.optional(), to: who.optional(), ...records }),
  event('story.thing-lost', { name: text, from: who.optional(), removed: records.removed }),
  /** Changes nothing: they are still that carrier's, should the carrier come back before anyone picks them up. */
  event('story.things-left', { from: who, names: z.array(text).min(1) }),
  event('story.money-moved', {
    amount: count,
    unit: text,
    from: purse.optional(),
    to: purse.optional(),
    /** The game keeps the purses, so `story.purses` stays as it is. */
    inGame: z.literal(true).optional(),
  }),
] as const;

export const heroNoteEvent = event('table.hero-note-written', { character: id, seat: id, text });

export type Who = z.infer<typeof who>;
export type ThingIntent = z.infer<(typeof thingIntents)[number]>;
export type ThingStoryEvent = z.infer<(typeof thingStoryEvents)[number]>;
export type HeroNoteEvent = z.infer<typeof heroNoteEvent>;
