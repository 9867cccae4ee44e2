import { z } from 'zod';
import { count, id, text } from '../../engine/fields.ts';
import { kit } from './packs/schemas.ts';
import * as terms from './terms.ts';

export const ability = z.enum(terms.abilityIds);
export const moveId = z.enum(terms.moveIds);
export const condition = z.enum(terms.conditionIds);
export const shipCondition = z.enum(terms.shipConditionIds);
export const threatCondition = z.enum(terms.threatConditionIds);
export const rank = z.enum(terms.rankIds);
export const nature = z.enum(terms.natureIds);
export const escortKind = z.enum(terms.escortIds);
export const costId = z.enum(terms.costIds);
export const padawanState = z.enum(terms.padawanStates);
const band = z.enum(['miss', 'partial', 'success']);
export const scores = z.partialRecord(ability, z.int().min(-9).max(9));

export const forward = z.strictObject({
  id,
  source: text,
  value: z.int(),
  ability: ability.optional(),
  optional: z.boolean().optional(),
});

/** `___` in the text stands for the friend, who may not have arrived yet. */
export const bond = z.strictObject({ text, friend: id.nullable(), reason: text });
export const padawan = z.strictObject({ name: text, description: text, state: padawanState });

/** What a player picks, and may pick again during the hero's first adventure. */
export const sheet = z.strictObject({
  playbook: id,
  name: text,
  look: z.array(text),
  scores,
  moves: z.array(id),
  bonds: z.array(bond),
  kit: kit.optional(),
});

export const threat = z.strictObject({
  id,
  name: text,
  rank,
  nature,
  count,
  /** In a ship, or one itself. */
  flying: z.boolean(),
  /** Each gives +1 against this threat to the hero who caused it. */
  conditions: z.array(z.strictObject({ condition: threatCondition, by: id.nullable() })),
  notes: z.array(text),
});

export const ship = z.strictObject({
  id,
  name: text,
  conditions: z.array(shipCondition),
  lost: z.boolean(),
  /** The scene in which it was put out. */
  from: id.optional(),
});

/** A move as it was attempted. Prompts carry it, so that the action can go on after any wait. */
export const attempt = z.strictObject({
  move: moveId,
  /** Null is a roll on bonds. */
  ability: ability.nullable(),
  /** The playbook move that allowed that ability. */
  via: id.nullable(),
  target: id.nullable(),
  piloting: z.boolean(),
  boosts: z.array(id),
});

export const roll = z.strictObject({ id, attempt, band });

export const reward = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('turn-miss') }),
  z.strictObject({ kind: z.literal('forward') }),
  z.strictObject({ kind: z.literal('end-condition'), condition: condition.exclude(['tempted']) }),
  z.strictObject({ kind: z.literal('destroy'), threat: id }),
]);

const asked = { id, hero: id };
/** The MC's say in a list of options. */
const advice = { struck: z.array(text), suggested: text.nullable() };
/** `dice` is whose dice the Cost may roll. `spared` is the condition that its roll just removed. */
const owed = {
  dice: id,
  spared: text.nullable(),
  /** The move that was rolled, if the hero may waive its Cost. */
  waivable: moveId.optional(),
};

export const prompt = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('request'), ...asked, attempt }),
  z.strictObject({ kind: z.literal('call'), ...asked, move: moveId, attempt: attempt.optional() }),
  z.strictObject({ kind: z.literal('result'), ...asked, ...advice, roll }),
  z.strictObject({ kind: z.literal('extra-kills'), ...asked, roll }),
  z.strictObject({ kind: z.literal('cost'), ...asked, ...advice, ...owed }),
  z.strictObject({ kind: z.literal('proposal'), ...asked, ...advice, ...owed, text }),
  z.strictObject({ kind: z.literal('injury'), ...asked, dice: id }),
  z.strictObject({ kind: z.literal('miss'), ...asked, roll }),
  z.strictObject({
    kind: z.literal('temptation'),
    ...asked,
    text,
    reward: reward.nullable(),
    /** The seat that it was whispered to. */
    whisperedTo: id.nullable(),
  }),
  z.strictObject({ kind: z.literal('advance'), ...asked }),
]);

export type Bond = z.infer<typeof bond>;
export type Padawan = z.infer<typeof padawan>;
export type Sheet = z.infer<typeof sheet>;
export type Threat = z.infer<typeof threat>;
export type Ship = z.infer<typeof ship>;
export type Attempt = z.infer<typeof attempt>;
export type Roll = z.infer<typeof roll>;
export type Reward = z.infer<typeof reward>;
export type Prompt = z.infer<typeof prompt>;
export type PromptOf<Kind extends Prompt['kind']> = Extract<Prompt, { kind: Kind }>;
