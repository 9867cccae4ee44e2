import { z } from 'zod';
import { count, id, text } from '../../engine/fields.ts';
import { kit } from './packs/schemas.ts';
import { choice, step } from './steps.ts';
import * as terms from './terms.ts';

export const stat = z.enum(terms.statIds);
export const scar = z.enum(terms.scarIds);
export const linkId = z.enum(terms.linkIds);
export const advanceId = z.enum(terms.advanceIds);
export const score = z.int().min(-3).max(terms.highest.stat);
export const scores = z.record(stat, score);
export const segments = z.int().min(0).max(terms.clock.full);

/** What a player picks, and may pick again during the hero's first session. */
export const sheet = z.strictObject({
  playbook: id,
  name: text,
  look: z.array(text),
  scores,
  moves: z.array(id),
  highlights: z.array(stat),
  /** Every maturing condition that they have taken, fired or not. */
  maturing: z.array(id),
  goal: id.nullable(),
  barter: count,
  kit: kit.optional(),
});

/** The plain values on a sheet, any of which the MC may set. */
export const values = sheet
  .pick({ scores: true, moves: true, maturing: true, goal: true, kit: true })
  .extend({
    armour: count,
    weapon: count,
    experience: count,
    scars: z.array(scar),
    matured: z.array(id),
    reached: z.array(id),
    advances: z.array(advanceId),
  })
  .partial();

/** `weapon` is the harm that they deal, and `harm` is what they have taken. */
export const npc = z.strictObject({
  id,
  name: text,
  about: text,
  weapon: count,
  armour: count,
  harm: segments,
  /** Out of the scene, with every tie to them kept. */
  away: z.boolean().optional(),
});

export const ongoing = z.strictObject({
  id,
  source: text,
  value: z.int(),
  moves: z.array(id).optional(),
  against: id.optional(),
});

/** `from` is the friend who helped or interfered. */
export const forward = ongoing.extend({ optional: z.boolean().optional(), from: id.optional() });
export const hold = z.strictObject({ move: id, on: id.nullable(), count });
export const debt = z.strictObject({ id, to: id, what: text, penalty: z.int() });
export const bar = z.strictObject({ move: id, on: id });
export const insight = z.strictObject({ adviser: text, advice: text });

/** A link made on a 7 to 9 works `once`. `spent` marks a Mentor who has given that one Insight. */
export const link = z.strictObject({
  npc: id,
  kind: linkId,
  adjective: text,
  once: z.boolean(),
  spent: z.boolean(),
});

export const attempt = z.strictObject({
  move: id,
  /** Null is a roll on Hx or on harm, or no roll. */
  stat: stat.nullable(),
  target: id.nullable(),
  boosts: z.array(id),
  /** This roll does not follow their Insight. */
  ownWay: z.boolean(),
});

export const claim = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('maturing'), condition: id }),
  z.strictObject({ kind: z.literal('debt'), debt: id }),
  z.strictObject({ kind: z.literal('insight-failed') }),
]);

const asked = { id, hero: id };
/** An interrupted move: what it is, whom it is aimed at, and the steps that are left. */
const interrupted = { ...asked, move: id, target: id.nullable(), rest: z.array(step) };
/** `by` is the hero who answers. Null is the MC. */
const posed = { ...interrupted, by: id.nullable(), text };

export const prompt = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('request'), ...asked, attempt }),
  z.strictObject({
    kind: z.literal('call'),
    ...asked,
    move: id,
    forced: z.boolean(),
    attempt: attempt.optional(),
  }),
  z.strictObject({ kind: z.literal('miss'), ...asked, move: id, as: id }),
  z.strictObject({
    kind: z.literal('choice'),
    ...posed,
    choices: z.array(choice),
    picks: count,
    picked: z.array(id),
  }),
  z.strictObject({ kind: z.literal('question'), ...posed }),
  z.strictObject({ kind: z.literal('meet'), ...posed, among: z.enum(['anyone', 'npcs', 'strangers']) }),
  z.strictObject({ kind: z.literal('scar'), ...asked, harm: count }),
  z.strictObject({ kind: z.literal('brink'), ...asked, move: id }),
  z.strictObject({ kind: z.literal('last-chance'), ...interrupted }),
  z.strictObject({ kind: z.literal('claim'), ...asked, claim, text }),
  z.strictObject({ kind: z.literal('advance'), ...asked }),
  z.strictObject({ kind: z.literal('history'), ...asked }),
]);

export type Sheet = z.infer<typeof sheet>;
export type Values = z.infer<typeof values>;
export type Npc = z.infer<typeof npc>;
export type Lasting = z.infer<typeof ongoing>;
export type Forward = z.infer<typeof forward>;
export type Hold = z.infer<typeof hold>;
export type Debt = z.infer<typeof debt>;
export type Bar = z.infer<typeof bar>;
export type Insight = z.infer<typeof insight>;
export type Link = z.infer<typeof link>;
export type Attempt = z.infer<typeof attempt>;
export type Claim = z.infer<typeof claim>;
export type Prompt = z.infer<typeof prompt>;
export type PromptOf<Kind extends Prompt['kind']> = Extract<Prompt, { kind: Kind }>;
