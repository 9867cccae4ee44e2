import { z } from 'zod';
import * as field from '../engine/fields.ts';
import { limits } from '../engine/limits.ts';
import {
  aimAt,
  aimed,
  tableCues,
  type Adventure,
  type AdventureScene,
  type Cue,
} from '../table/adventure.ts';
import { coverFields, cueKind, sceneFields } from '../table/adventures/schemas.ts';
import { anyIntent, tableIntent } from '../table/intents.ts';
import type { Shorthand } from '../table/packs.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { idFrom, quoted } from './spelling.ts';
import { hinted, ofKind, ownId, shorthand } from './vocabulary.ts';

/** Every intent that a cue may have, by which a file's spelling is read. */
function cueIntents({ intents }: Ruleset): z.ZodType {
  const ofTable = tableIntent.options.filter(({ shape }) => tableCues.includes(shape.type.value));
  const [first, ...rest] = [
    ...ofTable,
    ...(intents instanceof z.ZodDiscriminatedUnion ? intents.options : []),
  ].filter((option) => option instanceof z.ZodObject);
  return first ? z.discriminatedUnion('type', [first, ...rest]) : intents;
}

/** Checked as the table will check it when it is fired, with some hero in place of `$hero`. */
function firable(rules: Ruleset): typeof anyIntent {
  return anyIntent.superRefine((intent, context) => {
    const schema = tableCues.includes(intent.type) ? tableIntent : rules.intents;
    const { error } = schema.safeParse(aimAt(intent, 'hero'), { error: field.explain });
    for (const { path, message } of error?.issues ?? []) context.addIssue({ code: 'custom', path, message });
  });
}

/** Every game has these three. An `action` is any intent of the game, for what no other cue covers. */
export function cuesOf(rules: Ruleset): Shorthand[] {
  const countdown = ofKind('countdown', { name: field.title, size: z.int().min(2).max(12).default(4) });
  const treasure = ofKind('treasure', {
    name: field.title,
    for: z.enum(['party', 'hero']).default('party').describe('The party finds it, or the MC picks a hero'),
  });
  const action = ofKind('action', {
    label: field.line,
    as: cueKind.default('place'),
    intent: hinted(firable(rules), { spelledAs: cueIntents(rules) }),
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

/** A way names its scene by id or by title. */
function sceneCalled(
  scenes: readonly Pick<AdventureScene, 'id' | 'title'>[],
  name: string,
): string | undefined {
  const wanted = idFrom(name);
  return (scenes.find(({ id }) => id === wanted) ?? scenes.find(({ title }) => idFrom(title) === wanted))?.id;
}

function adventureOf<C>(cue: z.ZodType<C>): z.ZodType<Around<C>> {
  const scene = z.strictObject({
    id: ownId,
    ...sceneFields,
    cues: z.array(cue).max(limits.cues).default([]).describe('Buttons for the MC'),
  });
  return z
    .strictObject({ id: ownId, ...coverFields, scenes: z.array(scene).min(1).max(limits.scenes) })
    .superRefine(({ scenes }, context) => {
      for (const [index, { id, ways = [] }] of scenes.entries()) {
        const fault = (path: (string | number)[], message: string): void =>
          context.addIssue({ code: 'custom', path: ['scenes', index, ...path], message });
        // The MC's screen knows the opening words as the scene "crawl".
        if (id === 'crawl' || scenes.findIndex((other) => other.id === id) !== index)
          fault(['title'], 'is taken, so give this scene another');
        for (const [at, { to }] of ways.entries()) {
          if (!sceneCalled(scenes, to))
            fault(['ways', at, 'to'], `must be a scene of this adventure, and ${quoted(to)} is not`);
        }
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
    scenes: scenes.map((scene) => ({
      ...scene,
      ...(scene.ways && {
        ways: scene.ways.map((way) => ({ ...way, to: sceneCalled(scenes, way.to) ?? way.to })),
      }),
      cues: scene.cues.flatMap(expand),
    })),
  }));
  return hinted(expanded, { spelledAs: adventure });
}
