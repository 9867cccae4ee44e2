import { z } from 'zod';
import * as field from '../../engine/fields.ts';
import { answerFields, id, intent } from '../../engine/fields.ts';
import { callFields, gmMoveFields } from '../combat/events.ts';
import { gmMoveIds } from '../combat/gm-moves.ts';
import { usualInducement } from './dark-side.ts';
import * as schemas from './schemas.ts';
import { actionIds, most } from './terms.ts';

const who = id;
const target = id;
const several = z.array(id).min(1).max(most.combatants);
/** How many actions to put toward it now. */
const pay = z.int().min(1).max(3).optional();
/** For a feat or a circumstance that Cantina does not know. Everyone sees it in the sum. */
const adjust = z.int().min(-20).max(20).default(0);
/** A real d20, where the table allows one. */
const face = z.int().min(1).max(20).optional();
const dc = z.int().min(1).max(99).nullable().default(null);
const left = z.int().min(0).max(3);

/** A ready `foe` or a whole `block`. `band` is how far they stand from the other side. */
const group = z.strictObject({
  foe: id.optional(),
  block: schemas.typedBlock.optional(),
  count: z.int().min(1).max(most.group).default(1),
  side: schemas.side.default('foes'),
  band: schemas.band.optional(),
});

export const gameIntent = z.discriminatedUnion('type', [
  intent('create-hero', { block: schemas.typedBlock, seat: id.optional() }),
  intent('change-block', { who, block: schemas.typedBlock }),
  /** `weapon` counts from 0 down the stat block's attacks. */
  intent('attack', { who, target, weapon: z.int().min(0).default(0), adjust, face }),
  intent('position', { who, target, band: schemas.band, pay }),
  intent('flank', { who, target, ally: id.optional() }),
  /** `target` is the flanker who ends at Point Blank. */
  intent('avoid-flank', { who, keep: id, target: target.optional(), pay }),
  intent('aim', { who }),
  intent('recover', { who, pay }),
  intent('second-wind', { who }),
  intent('spend-force-point', { who, text: field.optionalLine.default('') }),
  intent('atone', { who, text: field.optionalLine.default('') }),
  intent('check', { who, skill: field.name, dc, adjust, face, action: z.enum(actionIds).optional() }),
  intent('delay', { who }),
  intent('step-in', { who }),
  intent('end-turn', { who }),
  /** Here a real d20 comes as it was typed. */
  intent('answer', { ...answerFields, face: field.optionalName.default('') }),

  intent('add-combatants', { ...group.shape, hidden: z.boolean().default(false) }),
  intent('reveal', { group: id }),
  intent('remove', { who }),
  intent('start-fight', { band: schemas.band.default('medium'), groups: z.array(group).max(10).default([]) }),
  intent('end-fight', {}),
  intent('set-bands', { from: several, to: several, band: schemas.band }),
  intent('set-options', schemas.options.partial().shape),
  intent('correct', {
    who,
    ...schemas.values.shape,
    initiative: schemas.bonus.optional(),
    actions: z.strictObject({ standard: left, move: left, swift: left }).optional(),
  }),
  intent('call-check', { who, skill: field.name, dc }),
  intent('call-roll', { ...callFields, skill: field.name, dc, adjust }),
  intent('tempt', {
    hero: id,
    text: field.line.default(usualInducement),
    whispered: z.boolean().default(false),
  }),
  intent('evil-act', { who, text: field.optionalLine.default('') }),
  intent('new-day', {}),
  intent('mc-move', {
    move: z.enum(gmMoveIds),
    ...gmMoveFields,
    damage: schemas.damage.default('2d6'),
    group: group.optional(),
  }),
]);

export type GameIntent = z.infer<typeof gameIntent>;
export type IntentOf<T extends GameIntent['type']> = Extract<GameIntent, { type: T }>;
/** An intent as it may be sent, with defaults left out. */
export type SentIntent = z.input<typeof gameIntent>;
export type Group = z.infer<typeof group>;
