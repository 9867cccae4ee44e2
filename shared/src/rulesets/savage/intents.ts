import { z } from 'zod';
import * as field from '../../engine/fields.ts';
import { answerFields, id, intent } from '../../engine/fields.ts';
import { mapIntents, place } from '../../map/schemas.ts';
import { ofKind } from '../../packs/vocabulary.ts';
import { callFields, gmMoveFields } from '../combat/events.ts';
import { gmMoveIds } from '../combat/gm-moves.ts';
import { side, someSettings } from './events.ts';
import { block, ownFeature } from './packs/schemas.ts';
import { arc, inches, power, upTo } from './schemas.ts';
import * as terms from './terms.ts';

const figure = id;
const on = z.boolean().default(false);
const die = z.literal([4, 6, 8, 10, 12]);
const trait = field.title.refine(terms.isTrait, 'is not a trait');
const typedTrait = field.title.overwrite(terms.traitFrom).refine(terms.isTrait, 'is not a trait');
const skill = field.title.refine(terms.isSkill, 'is not a skill');
const cover = z.enum(terms.coverIds);
const attribute = z.enum(terms.attributeIds);
const damage = field.name
  .overwrite((typed) => typed.replaceAll(' ', '').replace(/^d/i, '1d'))
  .regex(
    /^(?:([1-9]|10)d(4|6|8|10|12)(\+\d\d?)?|\d\d?)$/i,
    'must be dice such as “3d8+1”, or a number up to 99',
  );
export const headcount = z.int().min(1).max(20).default(1);

/** A listed edge or hindrance, or one of the player's own. */
const pick = z.union([id, z.strictObject(ownFeature)]);
const gear = { weapons: z.array(id).max(8).default([]), armour: id.nullable().default(null) };

const build = z.strictObject({
  name: field.name,
  species: id,
  attributes: z.record(attribute, die),
  skills: z.record(skill, die).refine((all) => Object.keys(all).length <= 30, 'can hold at most 30'),
  features: z.array(pick).max(12).default([]),
  powers: z.array(power).max(11).default([]),
  ...gear,
});

const advance = z.discriminatedUnion('kind', [
  ofKind('edge', { edge: pick, powers: z.array(power).max(2).default([]) }),
  ofKind('skills', { skills: z.array(skill).min(1).max(2) }),
  ofKind('attribute', { attribute }),
  ofKind('atone', {}),
]);

/** The first action of a turn says how many there will be, since each is a penalty to all. */
const acting = { figure, actions: z.int().min(1).max(3).default(1) };
/** Left out, these come from the map, or from what the GM has stated. */
const stated = { distance: inches.optional(), cover: cover.optional() };
const extra = z.int().min(-10).max(10).default(0);
/** A foe from the lists, or a stat block. */
const foes = { foe: id.optional(), block: block.optional(), count: headcount, distance: inches.default(12) };

export const gameIntent = z.discriminatedUnion('type', [
  intent('create-hero', { ...build.shape, seat: id.optional() }),
  intent('equip', { figure, ...gear }),
  intent('advance', { figure, advance }),
  intent('retire', { figure }),
  intent('answer', answerFields),

  intent('trait-roll', {
    ...acting,
    trait,
    target: z.int().min(1).max(40).default(4),
    modifier: extra,
    when: z.array(z.enum(terms.circumstanceIds)).max(3).default([]),
    /** Whether it takes an action, in a fight. */
    action: on,
    /** A group of Extras makes one roll, with a Wild Die. */
    together: on,
    against: z.strictObject({ figure, trait }).optional(),
  }),
  intent('attack', {
    ...acting,
    ...stated,
    target: id,
    /** A place in the list of weapons. Null is bare hands. */
    weapon: upTo(20).nullable().default(0),
    /** The weapon is that of the vehicle they are aboard. */
    mounted: on,
    mode: z.enum(terms.modeIds).optional(),
    called: z.enum(terms.calledIds).optional(),
    offHand: on,
    gangUp: upTo(4).optional(),
    arc: arc.optional(),
    moved: on,
    modifier: extra,
    /** Everyone in the group who can, attacks. */
    together: on,
  }),
  intent('cast', {
    ...acting,
    ...stated,
    power,
    target: id.optional(),
    trait: trait.optional(),
    bolts: z.int().min(1).max(3).default(1),
    strong: on,
    conceal: on,
    call: on,
  }),
  intent('test-will', { ...acting, target: id, skill: z.enum(['intimidation', 'taunt']) }),
  intent('heal', { ...acting, target: id }),
  intent('repair-shield', { ...acting, target: id, shield: upTo(3).default(0) }),
  intent('defend', acting),
  intent('calm-down', { figure }),
  intent('aim', { figure }),
  intent('run', { figure }),
  intent('reload', { ...acting, weapon: upTo(20) }),
  intent('change-form', acting),
  intent('shake-off', { figure }),
  intent('end-power', { figure, effect: id }),
  intent('take-cover', { figure, cover }),
  intent('board', { figure, vehicle: id.nullable() }),
  intent('walk', { figure, to: place }),
  intent('place', { figure, at: place.nullable(), facing: place.optional() }),
  intent('hold', { figure }),
  intent('step-in', { figure }),
  /** It names the figure and the round, so that a doubled tap cannot end another turn. */
  intent('end-turn', { figure, round: field.count.optional() }),

  intent('add-foes', { ...foes, side: side.default('foes'), hidden: on }),
  intent('reveal', { unit: id }),
  intent('remove', { figure }),
  intent('start-encounter', { map: z.boolean().default(true) }),
  intent('start-fight', { ambush: on }),
  intent('end-fight', {}),
  intent('deal-bennies', {}),
  intent('set-gm-bennies', { bennies: upTo(99) }),
  intent('award-xp', { xp: z.int().min(1).max(100) }),
  intent('pass-time', { hours: z.int().min(1).max(1000).default(1) }),
  intent('call-roll', { ...callFields, trait: typedTrait, modifier: extra }),
  intent('evil-act', { figure, modifier: z.int().min(-4).max(0).default(0) }),
  intent('fall', { figure, inches: z.int().min(2).max(1000) }),
  intent('damage', { figure, damage, ap: upTo(100).default(0), heavy: on }),
  intent('set-rules', someSettings.shape),
  intent('correct', {
    figure,
    name: field.name.optional(),
    seat: id.optional(),
    side: side.optional(),
    wounds: upTo(3).optional(),
    shaken: z.boolean().optional(),
    fate: z.enum(terms.fateIds).optional(),
    bennies: upTo(99).optional(),
    points: upTo(99).optional(),
    taint: upTo(terms.fallingTaint).optional(),
    xp: upTo(1000).optional(),
    ammo: z.array(upTo(1000)).max(20).optional(),
    shields: z.array(upTo(20)).max(4).optional(),
    generator: z.boolean().optional(),
    raging: z.boolean().optional(),
    linked: z.boolean().optional(),
    distance: inches.optional(),
    /** Clears a vehicle's critical hits. */
    overhaul: on,
    trait: z.strictObject({ trait, die: z.literal(terms.anyDie) }).optional(),
  }),
  intent('mc-move', { move: z.enum(gmMoveIds), ...gmMoveFields, damage: damage.default('2d6'), ...foes }),
  ...mapIntents,
]);

export type GameIntent = z.infer<typeof gameIntent>;
export type SentIntent = z.input<typeof gameIntent>;
export type IntentOf<Type extends GameIntent['type']> = Extract<GameIntent, { type: Type }>;
export type Sent<Type extends GameIntent['type']> = Extract<SentIntent, { type: Type }>;
export type Build = z.infer<typeof build>;
export type Pick = z.infer<typeof pick>;
export type Advance = z.infer<typeof advance>;
