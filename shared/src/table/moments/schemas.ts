import { z } from 'zod';
import * as field from '../../engine/fields.ts';
import { count, event, id, intent, text } from '../../engine/fields.ts';
import { limits } from '../../engine/limits.ts';

const session = z.int().min(1).max(1_000_000);
const panels = z.array(id).max(limits.panels);

export const momentIntents = [
  intent('remember', { text: field.optionalLine.optional(), entry: id.optional() }),
  intent('forget', { entry: id, seat: id.optional() }),
  intent('pick-favourite', { session: session.optional(), panel: id.nullable() }),
  intent('edit-panel', {
    session,
    panel: id,
    prose: field.optionalLine.optional(),
    quotes: z
      .array(z.strictObject({ from: field.passage, to: field.optionalPassage }))
      .max(limits.rewordings)
      .optional(),
    shown: z.boolean().optional(),
  }),
  intent('reset-panel', { session, panel: id }),
  intent('add-panel', { session, after: id, text: field.line }),
  intent('order-panels', { session, panels }),
  intent('title-chapter', { session, title: field.title.nullable() }),
  intent('write-previously', {
    lines: z
      .array(z.strictObject({ text: field.line, panel: id.optional() }))
      .max(limits.previously)
      .nullable(),
  }),
] as const;

export const momentEvents = [
  /** Secret if the entry is. A seat has one moment for an entry, so a second one changes its words. */
  event('table.remembered', { entry: id, seat: id, text }),
  event('table.forgotten', { entry: id, seat: id }),
  event('table.favourite-picked', { session: count, seat: id, panel: id.nullable() }),
  event('table.panel-edited', {
    session: count,
    panel: id,
    prose: text.optional(),
    quotes: z.array(z.strictObject({ from: text, to: text })).optional(),
    shown: z.boolean().optional(),
  }),
  event('table.panel-reset', { session: count, panel: id }),
  event('table.panel-added', { session: count, panel: id, text }),
  event('table.panels-ordered', { session: count, panels: z.array(id) }),
  event('table.chapter-titled', { session: count, title: text.nullable() }),
  /** `session` is the one that opens with these lines. */
  event('table.previously-written', {
    session: count,
    lines: z.array(z.strictObject({ text, panel: id.optional() })).nullable(),
  }),
] as const;

export type MomentIntent = z.infer<(typeof momentIntents)[number]>;
export type MomentEvent = z.infer<(typeof momentEvents)[number]>;
