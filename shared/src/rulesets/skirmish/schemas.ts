import { z } from 'zod';
import * as field from '../../engine/fields.ts';
import { count, id, text } from '../../engine/fields.ts';
import { point } from '../../map/schemas.ts';
import { armourIds, gearIds, looks, most, resultIds, sideIds, skillIds } from './terms.ts';

export const side = z.enum(sideIds);
const skill = z.enum(skillIds);
export const result = z.enum(resultIds);
export const rep = z.int().min(1).max(most.rep);
export const inches = z.number().min(0).max(1000);
export const ids = z.array(id).max(200);
export const path = z.array(point).max(64).readonly();

/** `ne` has no effect, and for `special` the referee is asked. */
export const impact = z.union([z.int().min(0).max(60), z.enum(['ne', 'special'])]);
const impacts = z.record(z.enum(armourIds), impact);
const gun = z.strictObject({
  id,
  name: text,
  range: inches,
  targets: z.int().min(1).max(most.dice),
  impact: impacts,
});
const blade = z.strictObject({ id, name: text, lightsabre: z.boolean(), impact: impacts });

export type Impact = z.infer<typeof impact>;
export type Impacts = z.infer<typeof impacts>;
export type Gun = z.infer<typeof gun>;
export type Blade = z.infer<typeof blade>;

/** A figure as someone asks for it. */
export const build = z.strictObject({
  name: field.name,
  side,
  look: z.enum(looks).default('soldier'),
  rep,
  armour: z.enum(armourIds).default('none'),
  guns: z.array(id).max(most.guns).default([]),
  blade: id.default('unarmed'),
  gear: z.array(z.enum(gearIds)).max(gearIds.length).default([]),
  skills: z.array(skill).max(skillIds.length).default([]),
  star: z.boolean().default(false),
  jedi: z.boolean().default(false),
});
export type Build = z.infer<typeof build>;

/** What is left of an active figure's go. */
const go = z.strictObject({
  /** Its whole move, half of which it takes to stand up. */
  full: inches,
  left: inches,
  /** It has done nothing yet, so it may still charge, reload, rally, leap or fly. */
  fresh: z.boolean(),
  charging: z.boolean(),
  /** Each enemy tests In Sight at most once in a figure's go. */
  seenBy: ids,
});

export const status = z.enum(['fighting', 'out', 'dead', 'fled']);

export const marks = z.strictObject({
  status,
  prone: z.boolean(),
  /** Knocked Down: it loses its next activation. */
  stunned: z.boolean(),
  hunkered: z.boolean(),
  hanging: z.boolean(),
  locked: z.boolean(),
  /** These two last until its side's next turn. */
  fast: z.boolean(),
  moved: z.boolean(),
  /** Its guns that need reloading, by their place in its list. */
  empty: z.array(count).max(most.guns),
  spent: z.array(skill),
  go: go.nullable(),
});
export type Marks = z.infer<typeof marks>;

/** It keeps its own copy of each weapon, so that changing a pack leaves it alone. */
export const figure = z.strictObject({
  id,
  name: text,
  side,
  look: z.enum(looks),
  rep,
  armour: z.enum(armourIds),
  guns: z.array(gun).max(most.guns),
  blade,
  gear: z.array(z.enum(gearIds)),
  skills: z.array(skill),
  star: z.boolean(),
  jedi: z.boolean(),
  at: point,
  facing: point,
  ...marks.shape,
});
export type Figure = z.infer<typeof figure>;

/** Routing the other side always wins too. */
const goal = z.strictObject({
  text,
  /** Have so many figures in a place. */
  reach: z.strictObject({ name: text, outline: path, count }).nullable(),
  defeat: id.nullable(),
  /** Wins when the turns run out. */
  holdsOut: z.boolean(),
});
export type Goal = z.infer<typeof goal>;

export const mission = z.strictObject({
  scenario: id,
  title: text,
  brief: text,
  turns: count.nullable(),
  /** With none, each side sets up in its own third of the table. */
  zones: z.record(side, path).nullable(),
  goals: z.record(side, goal),
});
export type Mission = z.infer<typeof mission>;

/** The referee's word on one shot. Null leaves that part to the map. */
export const ruling = z.strictObject({
  figure: id,
  target: id,
  clear: z.boolean().nullable(),
  cover: z.boolean().nullable(),
});
export type Ruling = z.infer<typeof ruling>;

function stepOf<const K extends string, S extends z.ZodRawShape>(
  kind: K,
  shape: S,
): z.ZodObject<{ kind: z.ZodLiteral<K>; figure: typeof id } & S, z.core.$strict> {
  return z.strictObject({ kind: z.literal(kind), figure: id, ...shape });
}

/** How many volleys this exchange of fire has had. */
const volleys = count;
const blow = { by: id.nullable(), weapon: text };

const receivedFire = stepOf('received-fire', { foe: id, followers: ids, targets: count, volleys });
const sendBack = stepOf('send-back', { foe: id, weapon: text, impacts });
const resist = stepOf('resist', { foe: id });
const damage = stepOf('damage', { ...blow, impact, severe: z.boolean() });

/** One thing still to be settled. An action is a list of these, and each may put more at the front. */
export const step = z.discriminatedUnion('kind', [
  stepOf('in-sight', { foe: id, followers: ids }),
  receivedFire,
  stepOf('react', { foe: id, result, volleys }),
  stepOf('hit', { foe: id, weapon: text, impacts, returned: z.boolean() }),
  sendBack,
  damage,
  stepOf('being-charged', { foe: id }),
  stepOf('close-in', { foe: id }),
  stepOf('melee', { foe: id }),
  stepOf('frenzy', {}),
  resist,
  stepOf('finish', {}),
  stepOf('land', { path, depth: inches, down: z.boolean() }),
]);
export type Step = z.infer<typeof step>;
export type StepOf<K extends Step['kind']> = Extract<Step, { kind: K }>;

/** A step that waits for someone's choice, and the steps that wait for it. */
export const prompt = z.strictObject({
  id,
  step: z.discriminatedUnion('kind', [receivedFire, sendBack, resist, damage]),
  rest: z.array(step).max(1000),
});
export type Prompt = z.infer<typeof prompt>;
