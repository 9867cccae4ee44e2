import { z } from 'zod';
import * as field from '../engine/fields.ts';
import { aimAt, aimed, type Adventure, type AdventureScene, type Cue } from '../table/adventure.ts';
import { anyIntent, tableIntent } from '../table/intents.ts';
import { mood } from '../table/looks/schema.ts';
import type { Shorthand } from '../table/packs.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { hinted, ofKind, ownId, shorthand } from './vocabulary.ts';

const backdrops = [
  'space',
  'hangar',
  'corridor',
  'bridge',
  'desert',
  'jungle',
  'city',
  'cave',
  'temple',
  'ice',
  'factory',
  'cantina',
  'ruins',
  'camp',
  'crossing',
  'glasshouse',
] as const;

const cueKind = z.enum([
  'place',
  'later',
  'soft',
  'hard',
  'temptation',
  'clock',
  'rest',
  'ending',
  'treasure',
]);
const notes = field.optionalPassage.default('');

/** Checked as the table will check it when it is fired, with some hero in place of `$hero`. */
function firable(rules: Ruleset): typeof anyIntent {
  return anyIntent.superRefine((intent, context) => {
    const schema = ['add-clock', 'give-thing'].includes(intent.type) ? tableIntent : rules.intents;
    const { error } = schema.safeParse(aimAt(intent, 'hero'), { error: field.explain });
    for (const { path, message } of error?.issues ?? []) context.addIssue({ code: 'custom', path, message });
  });
}

/** Every game has these three. An `action` is any intent of the game, for what no other cue covers. */
function cuesOf(rules: Ruleset): Shorthand[] {
  const countdown = ofKind('countdown', { name: field.title, size: z.int().min(2).max(12).default(4) });
  const treasure = ofKind('treasure', {
    name: field.title,
    for: z.enum(['party', 'hero']).default('party').describe('The party finds it, or the MC picks a hero'),
  });
  const action = ofKind('action', {
    label: field.line,
    as: cueKind.default('place'),
    intent: hinted(firable(rules), { spelledAs: rules.intents }),
  });
  return [
    ...(rules.packs?.cues ?? []),
    shorthand(countdown, ({ name, size }) => ({
      kind: 'clock',
      label: name,
      intent: { type: 'add-clock', name, size },
    })),
    shorthand(treasure, ({ name, for: whom }) => ({
      kind: 'treasure',
      label: name,
      intent: { type: 'give-thing', name, ...(whom === 'hero' && { to: aimed }) },
    })),
    shorthand(action, ({ as, label, intent }) => ({ kind: as, label, intent })),
  ];
}

/** An adventure whose cues are of some other type. */
type Around<C> = Omit<Adventure, 'scenes'> & { scenes: (Omit<AdventureScene, 'cues'> & { cues: C[] })[] };

function adventureOf<C>(cue: z.ZodType<C>): z.ZodType<Around<C>> {
  const scene = z.strictObject({
    id: ownId,
    title: field.title,
    backdrop: z.enum(backdrops).default('space'),
    mood: mood.omit({ picture: true }).optional(),
    read: field.passage.describe('Read out, and shown to everyone'),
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
    stays: z
      .array(field.title)
      .max(30)
      .optional()
      .describe('Friends, ships and countdowns that do not go on to the next scene'),
    cues: z.array(cue).max(30).default([]).describe('Buttons for the MC'),
  });
  return z
    .strictObject({
      id: ownId,
      title: field.title,
      pitch: field.optionalLine.default(''),
      minutes: z.int().min(5).max(600).default(45),
      crawl: notes.describe('The opening words that scroll up the screen'),
      scenes: z.array(scene).min(1).max(20),
    })
    .superRefine(({ scenes }, context) => {
      for (const [index, { id }] of scenes.entries()) {
        // The MC's screen knows the opening words as the scene "crawl".
        if (id !== 'crawl' && scenes.findIndex((other) => other.id === id) === index) continue;
        context.addIssue({
          code: 'custom',
          path: ['scenes', index, 'title'],
          message: 'is taken, so give this scene another',
        });
      }
    });
}

/** As the log holds it: every cue is a whole intent, so nothing later depends on the shorthand. */
export function storedAdventure(rules: Ruleset): z.ZodType<Adventure> {
  return adventureOf(z.strictObject({ kind: cueKind, label: field.line, intent: firable(rules) }));
}

/** As a person writes it. It comes out in the stored form. */
export function writtenAdventure(rules: Ruleset): z.ZodType<Adventure> {
  const cues = cuesOf(rules);
  const [first = z.strictObject({}), ...rest] = cues.map(({ shape }) => shape);
  const written = z.discriminatedUnion('kind', [first, ...rest]);
  const expand = (each: Record<string, unknown>): Cue[] =>
    cues.filter(({ shape }) => shape.shape.kind.value === each.kind).map(({ cue }) => cue(each));
  const adventure = adventureOf(written);
  const expanded = adventure.transform(({ scenes, ...rest }) => ({
    ...rest,
    scenes: scenes.map((scene) => ({ ...scene, cues: scene.cues.flatMap(expand) })),
  }));
  return hinted(expanded, { spelledAs: adventure });
}
