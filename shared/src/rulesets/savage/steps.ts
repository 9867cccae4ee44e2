import { z } from 'zod';
import { count, id, modifier, text } from '../../engine/fields.ts';
import { ofKind } from '../../packs/vocabulary.ts';
import { arc, damage, power, test, thrown, trait } from './schemas.ts';
import { calledIds } from './terms.ts';

// An action is a list of steps. A prompt holds the ones still to come, so any of them can wait for a choice.

/** Names a step's dice, so that they fall the same way after an undo. */
const key = id;

/** What a hit will do, settled when the attack was made. */
const blow = z.strictObject({
  by: id.nullable(),
  name: text,
  damage,
  strength: z.strictObject({ sides: count, wild: z.boolean() }).nullable(),
  modifiers: z.array(modifier),
  ap: count,
  heavy: z.boolean(),
  called: z.enum(calledIds).nullable(),
  /** Null passes every shield, as a fall does. */
  arc: arc.nullable(),
});

const cast = ofKind('cast', {
  power,
  target: id.nullable(),
  trait: trait.nullable(),
  conceal: z.boolean(),
  blow: blow.nullable(),
  /** The height of the fall that this leap breaks. */
  fall: count.nullable(),
  called: z.boolean(),
});

const goals = [
  z.strictObject({ kind: z.enum(['plain', 'recover', 'survive', 'bleed', 'rage', 'calm', 'taint', 'fear']) }),
  z.strictObject({ kind: z.enum(['defend', 'sense-danger', 'interrupt']) }),
  ofKind('attack', { target: id, blow, deflects: z.enum(['no', 'yes', 'rebounds']) }),
  ofKind('soak', { target: id, wounds: count }),
  ofKind('will', { target: id }),
  ofKind('heal', { target: id }),
  ofKind('shield', { target: id, shield: count }),
  cast,
] as const;

const roller = { figure: id, trait, doing: text, test, key };
const deed = z.strictObject({ ...roller, goal: z.discriminatedUnion('kind', goals) });

/** A trait roll and what it is for. A defender rolls first, with the actor's roll waiting in `deed`. */
const check = z.strictObject({
  ...roller,
  goal: z.discriminatedUnion('kind', [...goals, ofKind('resist', { deed })]),
});

const step = z.discriminatedUnion('kind', [
  ofKind('roll', { check }),
  /** `asked` is whether the target has had the chance to defend from Hold. */
  ofKind('attack', { check, asked: z.boolean() }),
  ofKind('hit', { target: id, blow, raise: z.boolean(), key }),
  /** Wounds that can still be soaked. */
  ofKind('hurt', { target: id, wounds: count, key }),
  ofKind('wound', { target: id, wounds: count, key }),
  ofKind('taint', { figure: id, modifier: z.int(), key }),
  ofKind('upkeep', { figure: id, effect: id }),
  ofKind('begin-round', {}),
]);

const open = { id, who: id, rest: z.array(step) };

export const prompt = z.discriminatedUnion('kind', [
  ofKind('reroll', { ...open, check, thrown, tries: count }),
  ofKind('temptation', { ...open, check, thrown }),
  ofKind('soak', { ...open, target: id, wounds: count, key }),
  ofKind('deflect', { ...open, check }),
  ofKind('upkeep', { ...open, effect: id }),
  ofKind('leap', { ...open, inches: count, key }),
  ofKind('reach', { ...open, target: id }),
  ofKind('call', { ...open, trait, modifier: z.int(), text }),
]);

export type Blow = z.infer<typeof blow>;
export type Cast = z.infer<typeof cast>;
export type PlainCheck = z.infer<typeof deed>;
export type Check = z.infer<typeof check>;
export type Step = z.infer<typeof step>;
export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;
export type Prompt = z.infer<typeof prompt>;
export type PromptOf<Kind extends Prompt['kind']> = Extract<Prompt, { kind: Kind }>;
/** A prompt before it is given an id and the rest of its action. */
export type Question = { [Kind in Prompt['kind']]: Omit<PromptOf<Kind>, 'id' | 'rest'> }[Prompt['kind']];
/** What a step leads to: more steps, or a choice. */
export type Next = Step[] | Question;
