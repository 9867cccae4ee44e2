import { z } from 'zod';
import * as field from '../../engine/fields.ts';
import { count, event, id, intent } from '../../engine/fields.ts';
import { limits } from '../../engine/limits.ts';
import { approaches } from '../adventure.ts';
import { mood } from '../looks/schema.ts';

// prettier-ignore
const backdrops = [
  'space', 'hangar', 'corridor', 'bridge', 'desert', 'jungle', 'city', 'cave',
  'temple', 'ice', 'factory', 'cantina', 'ruins', 'camp', 'crossing', 'glasshouse',
] as const;

// prettier-ignore
export const cueKind = z.enum(['place', 'later', 'soft', 'hard', 'temptation', 'clock', 'rest', 'ending', 'treasure']);
const notes = field.optionalPassage.default('');

const flag = field.title.optional();
const conditions = {
  if: flag.describe('Only if this flag has been set'),
  unless: flag.describe('Only if this flag has not been set'),
};
const words = field.line.optional();
const cueLabel = field.line.optional();

const thingToTry = z.strictObject({
  say: field.title.describe('The words on the button'),
  how: z.enum(approaches).optional().describe('The sort of move that it is. Without one, it just works'),
  at: field.title.optional().describe('Whom it is aimed at'),
  works: words.describe('What happens. {hero} stands for whoever tried it'),
  but: words.describe('The snag that follows on a 7 to 9'),
  miss: words.describe('What happens on a miss'),
  sets: flag.describe('A flag that it sets, unless it misses'),
  ...conditions,
});

const step = z.strictObject({
  ask: words.describe('The problem, as it is put to the players'),
  against: field.title.optional().describe('The foe that it is about'),
  opens: cueLabel.describe('The label of a cue that starts it'),
  tries: z.array(thingToTry).max(limits.stepTries).default([]),
  warning: cueLabel.describe('The label of a soft cue, for its first miss'),
  trouble: cueLabel.describe('The label of a hard cue, for its next miss'),
  done: words.describe('Said when it is over'),
  exit: z.enum(['flees', 'falls', 'friend', 'stays']).optional().describe('What then becomes of the foe'),
  ...conditions,
});

const way = z.strictObject({
  label: field.title.optional().describe('What the players are offered, if there is a choice'),
  to: field.title.describe('The scene that it leads to'),
  ...conditions,
});

/** A scene but for its id and its cues, whether it is in a pack or was written at the table. */
export const sceneFields = {
  title: field.title,
  place: field.title.optional().describe('What the book calls the place, if not the title'),
  backdrop: z.enum(backdrops).default('space'),
  mood: mood.omit({ picture: true }).optional(),
  read: notes.describe('Read out, and shown to everyone'),
  secret: notes.describe('What is really going on'),
  withoutFighting: notes.describe('How to get through without a fight'),
  tries: z
    .array(z.strictObject({ say: field.line, then: field.line }))
    .max(10)
    .default([])
    .describe('Things that players may say, and what then happens'),
  villains: z
    .array(z.strictObject({ name: field.title, ends: field.line }))
    .max(10)
    .default([]),
  moveOn: notes.describe('When to go to the next scene'),
  aboard: z.boolean().optional().describe('Whether the heroes are in their ship'),
  stays: z
    .array(field.title)
    .max(30)
    .optional()
    .describe('Friends, ships and countdowns that do not go on to the next scene'),
  sets: flag.describe('A flag for having been here'),
  memories: z
    .array(z.strictObject({ ...conditions, text: field.line }))
    .max(limits.steps)
    .optional()
    .describe('Read out first, where they hold'),
  steps: z.array(step).max(limits.steps).optional().describe('How the storyteller plays it'),
  late: words.describe('Said when its countdown runs out'),
  ending: z.enum(['won', 'lost']).optional().describe('It is only read out, and then the adventure is over'),
  question: field.title.optional().describe('What the table is asked, if there are several ways on'),
  ways: z.array(way).max(limits.ways).optional().describe('Ways on, if not just the next scene'),
  last: z.boolean().optional().describe('The adventure ends here'),
};

export const coverFields = {
  title: field.title,
  pitch: field.optionalLine.default(''),
  minutes: z.int().min(5).max(600).default(45),
  crawl: notes.describe('The opening words that scroll up the screen'),
};

const cue = z.strictObject({ kind: cueKind, label: field.line, intent: z.looseObject({ type: z.string() }) });
const ownScene = {
  ...sceneFields,
  mood: mood.optional(),
  cues: z.array(cue).max(limits.cues).default([]),
};
/** The one that the writer started from. Nought is for something new. */
const version = count.default(0);

export const adventureIntents = [
  intent('write-adventure', { adventure: id, version, ...coverFields }),
  intent('write-scene', { adventure: id, scene: id, version, after: id.optional(), ...ownScene }),
  intent('move-scene', { adventure: id, scene: id, to: count }),
  intent('delete-scene', { adventure: id, scene: id }),
  intent('delete-adventure', { adventure: id }),
  intent('restore-deleted', { deleted: id }),
] as const;

export const adventureEvents = [
  event('table.adventure-written', { cover: z.strictObject({ id, version: count, ...coverFields }) }),
  event('table.scene-written', {
    adventure: id,
    at: count,
    scene: z.strictObject({ id, version: count, ...ownScene }),
  }),
  event('table.scene-moved', { adventure: id, scene: id, to: count }),
  /** A scene, or else the whole adventure, goes into the bin as `deleted`. `dropped` leave the bin to make room. */
  event('table.writing-deleted', { deleted: id, adventure: id, scene: id.optional(), dropped: z.array(id) }),
  event('table.writing-restored', { deleted: id }),
] as const;

export type AdventureIntent = z.infer<(typeof adventureIntents)[number]>;
export type AdventureEvent = z.infer<(typeof adventureEvents)[number]>;
