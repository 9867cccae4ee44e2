import { z } from 'zod';
import * as field from '../../../engine/fields.ts';
import { need } from '../../../engine/records.ts';
import { ofKind, ownId, reference, word } from '../../../packs/vocabulary.ts';
import { basicMoves } from '../moves/basic.ts';
import { statIds, stats } from '../terms.ts';

const stat = word(statIds, (each) => stats[each].name);
const basicMove = word(Object.keys(basicMoves), (each) => need(basicMoves, each).name);
const small = z.int().min(-3).max(3);
const side = z.enum(['self', 'target']);
const answerer = z.enum(['mc', 'self', 'target']);

/** The steps that are safe anywhere in any move. The rest of the vocabulary serves one rule each. */
const effect = z.discriminatedUnion('kind', [
  ofKind('say', { text: field.line, tone: z.enum(['good', 'mixed', 'bad']).default('good') }),
  ofKind('question', { text: field.line, by: answerer.default('mc') }),
  ofKind('mc-move', {}),
  ofKind('hold', { count: small.min(1).default(1) }),
  ofKind('forward', {
    source: field.title,
    to: side.default('self'),
    value: small.default(1),
    optional: z.boolean().optional(),
  }),
  ofKind('owe', { what: field.title, penalty: small.max(0).default(0) }),
  ofKind('hx', { by: small }),
  ofKind('experience', {}),
  ofKind('barter', { by: small }),
  ofKind('gain', { item: field.title }),
  ofKind('lose', {}),
  ofKind('harm', { to: side, amount: small.min(0).optional() }),
  ofKind('heal', { by: small.min(1).default(1) }),
]);

const choices = z
  .array(
    z.strictObject({
      id: ownId,
      label: field.title,
      detail: field.optionalLine.default(''),
      effects: z.array(effect).max(4).default([]),
    }),
  )
  .min(1)
  .max(8)
  .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'has two with the same label');

const choose = ofKind('choose', {
  text: field.line,
  choices,
  by: answerer.default('self'),
  picks: small.min(1).default(1),
});

const steps = z
  .array(z.discriminatedUnion('kind', [...effect.options, choose]))
  .min(1)
  .max(6)
  .optional();

const perk = z.discriminatedUnion('kind', [
  ofKind('armour', { value: z.int().min(1).max(2).default(1) }),
  ofKind('may-roll', { stat, for: basicMove }),
  ofKind('ongoing', { moves: z.array(basicMove).min(1).max(8), value: small.default(1) }),
]);

/** An open prompt carries the rest of its move to every screen. */
const mostMoveBytes = 6 * 1024;

export const move = z
  .strictObject({
    id: ownId,
    name: field.name,
    when: field.title.describe('When to use it, short enough for a button'),
    text: field.line.describe('What comes of it'),
    doing: field.title.optional().describe('Finishes “Pip tries to…”'),
    roll: stat.optional().describe('Left out, it always works'),
    aim: z.enum(['anyone', 'npc', 'hero', 'optional']).optional(),
    success: steps,
    partial: steps,
    miss: steps,
    spends: choices.optional().describe('What its hold buys'),
    perks: z.array(perk).max(3).default([]).describe('What it does just by being on the sheet'),
  })
  .superRefine((each, context) => {
    const report = (path: string[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    const json = JSON.stringify(each);
    if (!each.success && (each.roll ?? each.partial ?? each.miss)) report(['success'], 'is missing');
    if (!each.roll && (each.partial ?? each.miss)) report(['roll'], 'is missing');
    if (!each.spends && json.includes('"kind":"hold"'))
      report(['spends'], 'is missing, so the hold could buy nothing');
    if (json.length > mostMoveBytes) report([], `can be at most ${mostMoveBytes / 1024} kB`);
  });

const pickable = reference('moves').refine(
  (id) => id !== 'harm-roll' && !(id in basicMoves),
  'is a move that everyone has',
);

export const playbook = z.strictObject({
  id: ownId,
  name: field.name,
  pitch: field.optionalLine.default(''),
  scores: z
    .strictObject({ cool: small, hard: small, charm: small, sharp: small, weird: small })
    .default({ cool: 2, hard: 1, charm: 0, sharp: 1, weird: -1 })
    .describe('A player may deal the same numbers another way'),
  moves: z
    .array(pickable)
    .min(1)
    .max(12)
    .refine((all) => new Set(all).size === all.length, 'lists a move twice'),
  picks: z.int().min(1).max(4).default(2),
  barter: z.int().min(0).max(9).default(1),
  looks: z
    .array(z.strictObject({ row: field.name, options: z.array(field.name).min(1).max(12) }))
    .max(6)
    .default([]),
  growsUp: z.boolean().default(false).describe('Has the Child’s maturing conditions, goals and advances'),
  readyHero: field.name.optional().describe('The name of a hero who is ready in one tap'),
});

/** What a hero has from packs, copied as it stood, so that no later change to a pack can break them. */
export const kit = z.strictObject({ playbook: playbook.optional(), moves: z.array(move).max(100) });

export type PackMove = z.infer<typeof move>;
export type PackPlaybook = z.infer<typeof playbook>;
export type PackCopy = z.infer<typeof kit>;
