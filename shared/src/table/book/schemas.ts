import { z } from 'zod';
import * as field from '../../engine/fields.ts';
import { event, id, intent, text } from '../../engine/fields.ts';
import { mood } from '../looks/schema.ts';
import { cardKinds } from './names.ts';

const kind = z.string().trim().toLowerCase().pipe(z.enum(cardKinds));
const names = z.array(text);
const scenery = { backdrop: id.optional(), mood: mood.optional() };

const words = z.strictObject({
  id,
  kind: z.enum(cardKinds),
  name: text,
  line: text,
  /** The `cardName` of each earlier name that the table knew it by. */
  formerly: names.optional(),
  ...scenery,
  /** For a thread: the card that it hangs on, and whether it is tied up. */
  about: id.optional(),
  done: z.boolean().optional(),
  // The rest is the MC's alone.
  secret: text.optional(),
  foe: z.boolean().optional(),
});

export const bookIntents = [
  intent('write-card', {
    card: id.optional(),
    kind,
    name: field.title,
    line: field.optionalLine.optional(),
    secret: field.optionalPassage.optional(),
    shown: z.boolean().default(false),
    foe: z.boolean().optional(),
    ...scenery,
    about: id.nullable().optional(),
    done: z.boolean().optional(),
  }),
  intent('delete-card', { card: id }),
  intent('add-to-card', { card: id, text: field.optionalLine, seat: id.optional() }),
  intent('bring-on', {
    kind: kind.pipe(z.enum(['person', 'ship'])).default('person'),
    name: field.name,
    foe: z.boolean().optional(),
  }),
] as const;

export const bookEvents = [
  /** The MC's copy is secret. The table's is a second event, without the MC's fields. */
  event('table.card-written', { card: words }),
  event('table.card-withdrawn', { card: id }),
  /** What the log holds under these names so far is left out of the book. */
  event('table.card-deleted', { card: id, names }),
  /** No text takes the line away. */
  event('table.card-added-to', { name: text, seat: id, text }),
] as const;

export const cardShown = event('story.card-shown', { card: id, name: text, kind: z.enum(cardKinds) });

export type CardWords = z.infer<typeof words>;
export type BookEvent = z.infer<(typeof bookEvents)[number]>;
