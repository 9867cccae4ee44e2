import { z } from 'zod';
import * as field from '../../engine/fields.ts';
import { limits } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import { cardKinds } from '../../table/book/names.ts';
import { look, mood, pictureHash } from '../../table/looks/schema.ts';

const named = { kind: z.enum(cardKinds), name: field.title };
const card = z.strictObject({
  ...named,
  line: field.optionalLine.optional(),
  secret: field.optionalPassage.optional(),
  foe: z.boolean().optional(),
  backdrop: field.id.optional(),
  mood: mood.optional(),
  /** For a thread: the card that it hangs on. */
  about: z.strictObject(named).optional(),
});

const extras = z.strictObject({
  cards: z.array(card).max(limits.adventureCards).default([]),
  looks: z
    .array(z.strictObject({ name: field.title, look }))
    .max(limits.looks)
    .default([]),
  /** The picture behind each scene that has one. */
  backdrops: z
    .array(z.strictObject({ scene: field.id, picture: pictureHash }))
    .max(limits.scenes)
    .default([]),
  /** `data` is base64, and `picture` its SHA-256. */
  pictures: z
    .array(z.strictObject({ name: field.title, picture: pictureHash, data: z.string() }))
    .max(limits.pictures)
    .default([]),
});

/** What an adventure takes along, beside its pack. */
export type Extras = z.infer<typeof extras>;

export const fileTooLarge = `An adventure with its pictures can be at most ${limits.adventureFileBytes >> 20} MB.`;

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse(
      'bad-pack',
      'The cards and pictures at the end of the file are cut short or damaged. Download it again.',
    );
  }
}

/** They are JSON, which is also YAML, because a YAML reader is far too slow for megabytes of pictures. */
export function readExtras(text = '{}'): Extras {
  return field.read(extras, jsonIn(text), 'end of the file');
}
