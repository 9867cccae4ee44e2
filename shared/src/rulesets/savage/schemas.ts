import { z } from 'zod';
import { count, id, modifier, text } from '../../engine/fields.ts';
import { powerIds } from './lists/powers.ts';
import * as terms from './terms.ts';

// What a sheet and a figure are made of. Logs hold these, so a field can be added but never changed.

export const trait = z.string().refine(terms.isTrait, 'is not a trait');
const skill = z.string().refine(terms.isSkill, 'is not a skill');
export const power = z.enum(powerIds);
export const arc = z.enum(terms.arcIds);
export const upTo = (most: number): z.ZodInt => z.int().min(0).max(most);
export const inches = z.number().min(0).max(1000);

const anyDie = upTo(40);
export const bonusTargets = [...terms.attributeIds, ...terms.skillIds, ...terms.statIds];

export const bonus = z.strictObject({
  to: z.enum(bonusTargets),
  value: z.int().min(-10).max(10),
  when: z.enum(terms.circumstanceIds).optional(),
});

export const feature = z.strictObject({
  id,
  name: text,
  kind: z.enum(['edge', 'minor', 'major', 'gift']),
  text,
  bonuses: z.array(bonus),
});

/** With no dice, it is a Strength roll. */
export const damage = z.strictObject({ dice: upTo(10), sides: upTo(12), plus: upTo(99) });

export const weapon = z.strictObject({
  id,
  name: text,
  damage,
  /** Short range. Medium is twice this and long four times. A hand weapon has 0. */
  range: count,
  rof: count,
  /** 0 never runs out. */
  shots: count,
  ap: count,
  reach: count,
  weight: count,
  tags: z.array(z.enum(terms.tagIds)),
});

export const armour = z.strictObject({
  id,
  name: text,
  protection: count,
  weight: count,
  limbs: z.boolean(),
});
const shield = z.strictObject({ arc, toughness: count, hits: count, heavy: z.boolean() });

export const sheet = z.strictObject({
  /** A species, or a foe's model. */
  kind: text,
  /** The picture. */
  look: id,
  wild: z.boolean(),
  attributes: z.record(z.enum(terms.attributeIds), anyDie),
  skills: z.record(skill, anyDie),
  features: z.array(feature),
  powers: z.array(power),
  weapons: z.array(weapon),
  armour: armour.nullable(),
  heavyArmour: z.boolean(),
  shields: z.array(shield),
  /** A vehicle's traits are those of its own crew. */
  vehicle: z.boolean(),
  /** Values that stand in place of the formula. Toughness is without armour. */
  printed: z.strictObject({ pace: count.optional(), parry: count.optional(), toughness: count.optional() }),
});

/** A power that is still running. It is kept on its caster. */
export const effect = z.strictObject({
  id,
  power,
  on: id.nullable(),
  trait: trait.nullable(),
  /** Armour, steps, pounds, the grade of Speed, or the total that a detector must beat. */
  amount: z.int(),
  /** Null lasts until it is let go. */
  rounds: count.nullable(),
  keptUp: z.boolean(),
});

/** What a figure has done with its turn so far. */
export const go = z.strictObject({
  declared: count,
  deeds: z.array(text),
  moved: z.number().min(0),
  /** The inches that running added. */
  ran: count,
  spent: z.boolean(),
});

/** The dice of a trait roll, and what they must reach. */
export const test = z.strictObject({
  sides: count,
  count,
  wild: z.boolean(),
  modifiers: z.array(modifier),
  target: z.int(),
  opposed: z.boolean(),
});

/** One die's faces: every ace, then the last. */
export const aced = z
  .array(z.int().min(1).max(12))
  .min(1)
  .max(terms.mostAces + 1);
export const thrown = z.strictObject({ dice: z.array(aced), wild: aced.nullable() });

export type Bonus = z.infer<typeof bonus>;
export type Feature = z.infer<typeof feature>;
export type Damage = z.infer<typeof damage>;
export type Weapon = z.infer<typeof weapon>;
export type Armour = z.infer<typeof armour>;
export type Sheet = z.infer<typeof sheet>;
export type Effect = z.infer<typeof effect>;
export type Go = z.infer<typeof go>;
export type Test = z.infer<typeof test>;
export type Thrown = z.infer<typeof thrown>;
