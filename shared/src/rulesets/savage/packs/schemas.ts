import { z } from 'zod';
import * as field from '../../../engine/fields.ts';
import { ownId, reference, word } from '../../../packs/vocabulary.ts';
import { bonusName } from '../lists/features.ts';
import { damagePattern, tagNames } from '../lists/gear.ts';
import { powerIds, powers } from '../lists/powers.ts';
import { bonusTargets, upTo } from '../schemas.ts';
import * as terms from '../terms.ts';
import { ratingFrom } from './ratings.ts';

// Things as a person writes them, in a pack or in the GM's own forms.

const { titled } = terms;

const rating = field.title.refine(
  (text) => ratingFrom(text),
  'must be a trait and a die, such as “Shooting d8”',
);
const ratings = z.array(rating).max(40).default([]);
const some = (kind: string): z.ZodDefault<z.ZodArray<z.ZodString>> =>
  z.array(reference(kind)).max(12).default([]);

const bonuses = z
  .array(
    z.strictObject({
      to: word(bonusTargets, bonusName),
      value: z.int().min(-10).max(10),
      when: word(terms.circumstanceIds, titled).optional(),
    }),
  )
  .max(6)
  .default([]);

export const ownFeature = {
  name: field.name,
  kind: z.enum(['edge', 'minor', 'major', 'gift']).default('edge'),
  text: field.optionalLine.default(''),
  bonuses,
};

export const feature = z.strictObject({
  id: ownId,
  ...ownFeature,
  rank: word(terms.rankIds, titled).optional(),
  needs: ratings,
  needsEdges: some('edges'),
});

export const species = z.strictObject({
  id: ownId,
  name: field.name,
  starts: ratings,
  has: some('edges'),
  freeEdges: upTo(2).default(0),
});

const ownWeapon = {
  name: field.name,
  damage: field.name.regex(damagePattern, 'must be like “2d8+1” or “STR+3”'),
  range: upTo(250).default(0).describe('Short range in inches. Leave it out for a hand weapon'),
  rof: z.int().min(1).max(6).default(1),
  shots: upTo(1000).default(0),
  ap: upTo(100).default(0),
  reach: upTo(6).default(0),
  weight: upTo(1000).default(0),
  tags: z
    .array(word(terms.tagIds, (tag) => tagNames[tag]))
    .max(8)
    .default([]),
};

export const weapon = z.strictObject({ id: ownId, ...ownWeapon });

export const armour = z.strictObject({
  id: ownId,
  name: field.name,
  protection: upTo(20),
  weight: upTo(1000).default(0),
  limbs: z.boolean().default(true),
});

const shield = z.strictObject({
  arc: word(terms.arcIds, titled).default('all'),
  toughness: z.int().min(1).max(200),
  hits: z.int().min(1).max(20),
  heavy: z.boolean().default(false),
});

/** A stat block. An attribute that `traits` leaves out is d6. */
export const block = z.strictObject({
  name: field.name,
  look: word(terms.lookIds, titled).default('trooper'),
  wild: z.boolean().default(false),
  vehicle: z.boolean().default(false),
  traits: ratings,
  edges: some('edges'),
  powers: z
    .array(word(powerIds, (power) => powers[power].name))
    .max(powerIds.length)
    .default([]),
  weapons: some('weapons'),
  ownWeapons: z.array(z.strictObject(ownWeapon)).max(6).default([]),
  builtIn: z.boolean().default(false).describe('Its weapons weigh nothing'),
  armour: upTo(100).default(0),
  heavyArmour: z.boolean().default(false),
  size: z.int().min(-2).max(10).default(0),
  shields: z.array(shield).max(4).default([]),
  pace: upTo(200).optional(),
  parry: upTo(30).optional(),
  toughness: upTo(200).optional().describe('Without armour. Left out, it comes from Vigor'),
});

export const foe = z.strictObject({ id: ownId, ...block.shape });

export type PackFeature = z.infer<typeof feature>;
export type PackSpecies = z.infer<typeof species>;
export type PackWeapon = z.infer<typeof weapon>;
export type Block = z.infer<typeof block>;
export type Foe = z.infer<typeof foe>;
