import { z } from 'zod';
import * as field from '../../engine/fields.ts';
import { count, id, text } from '../../engine/fields.ts';
import { word } from '../../packs/vocabulary.ts';
import {
  acrossIds,
  bandIds,
  bandNames,
  damagePattern,
  helpless,
  lookIds,
  most,
  sideIds,
  weaponKinds,
} from './terms.ts';

export const band = word(bandIds, (each) => bandNames[each]);
export const side = z.enum(sideIds);
export const step = z.int().min(0).max(helpless);
export const fate = z.enum(['up', 'unconscious', 'dead']);
export const bonus = z.int().min(-99).max(99);
const score = z.int().min(0).max(most.score);
const knacks = z
  .array(
    field.optionalLine.refine(
      (line) => [...line].length <= most.knackLength,
      `is too long: use at most ${most.knackLength} characters`,
    ),
  )
  .overwrite((lines) => lines.filter(Boolean))
  .max(most.knacks)
  .optional();

export const damage = z
  .string()
  .overwrite((typed) => typed.toLowerCase().replace(/\s/g, '').replace(/[−–]/g, '-'))
  .regex(damagePattern, 'must be dice such as 3d6 or 2d8+4');

/** A stat block as a person gives it, in an intent or a pack. */
export const typedBlock = z.strictObject({
  name: field.name,
  about: field.optionalName.default('').describe('What they are, such as “Rodian scout”'),
  look: z.enum(lookIds).default('scout'),
  hp: z.int().min(1).max(9999),
  reflex: score,
  fortitude: score,
  will: score,
  size: bonus.default(0).describe('What size and feats add to Fortitude to make the damage threshold'),
  initiative: bonus.default(0),
  speed: score.default(6),
  constitution: score.default(10),
  forcePoints: score.default(0),
  level: z.int().min(1).max(most.level).optional(),
  wisdom: score
    .min(1)
    .optional()
    .describe('A hero falls when their Dark Side Score reaches it. 10 if left out'),
  darkSide: score.optional().describe('Their Dark Side Score'),
  hero: z.boolean().default(false).describe('Only a hero has a second wind'),
  flyer: z.boolean().default(false),
  vehicle: z.boolean().default(false),
  preciseShot: z.boolean().default(false),
  attacks: z
    .array(z.strictObject({ name: field.name, kind: z.enum(weaponKinds), bonus, damage }))
    .max(most.attacks)
    .default([]),
  skills: z
    .array(z.strictObject({ name: field.name, bonus }))
    .max(most.skills)
    .default([]),
  feats: knacks,
  talents: knacks,
  powers: knacks,
});

/** As the log holds it: whole, with nothing left to a default that might change. */
export const block = z.strictObject({
  name: text,
  about: text,
  look: id,
  hp: count.min(1),
  reflex: z.int(),
  fortitude: z.int(),
  will: z.int(),
  size: z.int(),
  initiative: z.int(),
  speed: count,
  constitution: count,
  forcePoints: count,
  level: count.optional(),
  wisdom: count.optional(),
  darkSide: count.optional(),
  hero: z.boolean(),
  flyer: z.boolean(),
  vehicle: z.boolean(),
  preciseShot: z.boolean(),
  attacks: z.array(z.strictObject({ name: text, kind: z.enum(weaponKinds), bonus: z.int(), damage: text })),
  skills: z.array(z.strictObject({ name: text, bonus: z.int() })),
  feats: z.array(text).optional(),
  talents: z.array(text).optional(),
  powers: z.array(text).optional(),
});

export const actions = z.strictObject({ standard: count, move: count, swift: count });

export const options = z.strictObject({ oneBand: z.boolean(), across: z.enum(acrossIds) });

/** What the GM may correct. */
export const values = z
  .strictObject({
    hp: count,
    step,
    fate,
    forcePoints: score,
    darkSide: score,
    winded: z.boolean(),
    cover: z.boolean(),
    seat: id.nullable(),
  })
  .partial();

/** Those whom only the GM knows of yet. */
export const hiddenGroup = z.strictObject({ id, block, side, count, band: band.nullable() });

export const flank = z.strictObject({ target: id, flankers: z.tuple([id, id]) });

/** With someone to `keep` in Melee, it is Avoid Flank. */
export const shift = z.strictObject({ target: id, from: band, to: band, keep: id.nullable() });

export const manoeuvre = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('shift'), mover: id, shift }),
  z.strictObject({ kind: z.literal('flank'), mover: id, target: id, ally: id }),
]);

const check = z.strictObject({ skill: text, dc: z.int().nullable(), adjust: z.int() });

export const prompt = z.discriminatedUnion('kind', [
  /** `others` have still to be asked, and then the manoeuvre happens. */
  z.strictObject({
    kind: z.literal('opportunity'),
    id,
    who: id,
    rest: z.strictObject({ manoeuvre, others: z.array(id) }),
  }),
  z.strictObject({ kind: z.literal('dying'), id, who: id, rest: z.strictObject({ by: id.nullable() }) }),
  /** The GM asks for a check, or a player asks to make one. A call that `roll-called` announced has its `text`. */
  z.strictObject({ kind: z.literal('call'), id, who: id, rest: check, text: text.optional() }),
  z.strictObject({ kind: z.literal('request'), id, who: id, rest: check }),
  z.strictObject({ kind: z.literal('temptation'), id, who: id, text, whisperedTo: id.nullable() }),
]);

export type Block = z.infer<typeof block>;
export type TypedBlock = z.infer<typeof typedBlock>;
export type Weapon = Block['attacks'][number];
export type Actions = z.infer<typeof actions>;
export type Options = z.infer<typeof options>;
export type Values = z.infer<typeof values>;
export type Fate = z.infer<typeof fate>;
export type HiddenGroup = z.infer<typeof hiddenGroup>;
export type Flank = z.infer<typeof flank>;
export type Shift = z.infer<typeof shift>;
export type Manoeuvre = z.infer<typeof manoeuvre>;
export type Check = z.infer<typeof check>;
export type Prompt = z.infer<typeof prompt>;
