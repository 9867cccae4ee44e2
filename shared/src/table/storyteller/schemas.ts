import { z } from 'zod';
import * as field from '../../engine/fields.ts';
import { count, event, id, intent, text } from '../../engine/fields.ts';
import { limits } from '../../engine/limits.ts';

/** A `go` is one hero's, everybody answers a `listen`, and the first answer settles a `pick`. */
const kind = z.enum(['go', 'listen', 'pick']);
const band = z.enum(['success', 'partial', 'miss']);
const option = count.max(limits.askOptions - 1);

function optionsIn(words: z.ZodString): z.ZodType<AskOption[]> {
  const each = z.strictObject({
    label: words,
    detail: words.optional(),
    icon: id,
    whom: id.optional(),
    intent: z.looseObject({ type: z.string() }).optional(),
    results: z.array(z.string().max(200)).max(4).optional(),
  });
  return z.array(each).min(1).max(limits.askOptions);
}

export interface AskOption {
  readonly label: string;
  readonly detail?: string | undefined;
  readonly icon: string;
  /** Whose face goes with it. */
  readonly whom?: string | undefined;
  /** The game's own move, which is made as the player. Without one, it just works. */
  readonly intent?: { readonly type: string; readonly [field: string]: unknown } | undefined;
  /** The results that it is after, the best first. One that leaves nothing to choose is taken at once. */
  readonly results?: readonly string[] | undefined;
}

const list = <T extends z.ZodType>(item: T): z.ZodArray<T> => z.array(item).max(limits.plotList);
const key = z.string().max(2 * limits.name);

const plot = z.strictObject({
  adventure: id.nullable(),
  /** The adventure's scene, and the id that the table gave it. */
  scene: id.nullable(),
  at: id.nullable(),
  stage: z.enum(['reading', 'step', 'goes', 'closing', 'closed']),
  step: count,
  progress: count,
  misses: count,
  /** What each option of the open ask stands for. */
  offered: list(key),
  /** Who had the latest go. */
  last: id.nullable(),
  flags: list(key),
  visited: list(id),
  finished: list(id),
  /** The record of a hero who is being tempted, as it was before. */
  tempting: z.strictObject({ hero: id, gaveIn: count, resisted: count }).nullable(),
  temptedIn: list(id),
  /** A short hash of each line that this adventure has used. */
  heard: list(key),
});
/** `heard` here is added to the plot's. */
const plotNote = { plot: plot.partial(), heard: list(key) };
const ending = { scene: id, title: field.title, lost: z.boolean() };

export const storytellerIntents = [
  intent('storyteller', { on: z.boolean() }),
  intent('add-companion', {}),
  intent('agree', { yes: z.boolean() }),
  intent('tell', { text: field.passage, who: id.optional() }),
  intent('ask-table', {
    kind,
    who: id.optional(),
    question: field.optionalLine.default(''),
    options: optionsIn(field.line),
  }),
  intent('withdraw-ask', {}),
  intent('choose', { ask: id, option }),
  intent('note-plot', plotNote),
  intent('end-story', ending),
] as const;

export const storytellerTableEvents = [
  event('table.storyteller-set', { on: z.boolean() }),
  event('table.owner-set', { seat: id }),
  event('table.agreed', { seat: id, yes: z.boolean() }),
] as const;

const asked = z.strictObject({ id, kind, who: id.optional(), question: text, options: optionsIn(text) });

export const storytellerEvents = [
  /** With `who`, it is what came of that hero's go. */
  event('story.told', { text, who: id.optional() }),
  event('story.asked', { ask: asked }),
  event('story.ask-withdrawn', {}),
  event('story.chosen', { seat: id, option }),
  event('story.deed-done', { move: id, band }),
  event('story.plot-noted', plotNote),
  event('story.ended', { ending: z.strictObject({ ...ending, title: text }) }),
] as const;

export type Asked = z.infer<typeof asked>;
export type Band = z.infer<typeof band>;
/** Where the storyteller has got to. It is the MC's secret, and follows undo. */
export type Plot = Readonly<z.infer<typeof plot>>;
export type StorytellerIntent = z.infer<(typeof storytellerIntents)[number]>;
export type StorytellerEvent = z.infer<(typeof storytellerEvents)[number]>;
