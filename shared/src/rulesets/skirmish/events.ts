import { z } from 'zod';
import { count, event, faces, id, modifier, text } from '../../engine/fields.ts';
import { mapEvents, point } from '../../map/schemas.ts';
import * as schemas from './schemas.ts';
import { ids, inches, path, result, side } from './schemas.ts';
import { harmIds, testIds } from './terms.ts';

const figure = id;
const face = z.int().min(1).max(6);
const modifiers = z.array(modifier).max(12);

const why = z.enum([
  'stood',
  'sped',
  'charging',
  'done',
  'waited',
  'emptied',
  'reloaded',
  'kept-cover',
  'dropped',
  'hunkered',
  'rallied',
  'fled',
  'locked',
  'tied',
  'frenzied',
  'hanging',
  'knocked-down',
  'out',
  'dead',
  'corrected',
  'foiled',
]);
export type Why = z.infer<typeof why>;

const how = z.enum([
  'placed',
  'turned',
  'walked',
  'kept-step',
  'charged',
  'flew',
  'leapt',
  'ducked',
  'pushed',
  'fell',
]);
export type How = z.infer<typeof how>;

export const gameEvent = z.discriminatedUnion('type', [
  ...mapEvents,
  event('side-taken', { seat: id, name: text, side }),
  /** Clears away every figure. */
  event('battle-set', { mission: schemas.mission }),
  event('figures-added', {
    figures: z.array(schemas.figure).max(100),
    /** Those that are `updated` from a changed pack take their own places. */
    how: z.enum(['scenario', 'recruited', 'revealed', 'updated']),
    /** The dice that gave a squad its Reps. */
    faces,
  }),
  event('figure-removed', { figure }),
  /** Always secret. It also records each change to a figure that is hidden already. */
  event('figure-hidden', { figure: schemas.figure }),
  event('hidden-dropped', { figure }),
  event('side-readied', { side }),

  event('turn-begun', { turn: count, dice: z.record(side, face), ties: faces, first: side }),
  /** `groups` are those that will act, in order. */
  event('side-up', { side, groups: z.array(ids).max(200) }),
  event('group-activated', { active: z.array(z.strictObject({ figure, inches })).max(200), recovering: ids }),
  event('battle-ended', { winner: side.nullable(), how: z.enum(['rout', 'goal', 'time', 'called']) }),

  event('figure-moved', {
    figure,
    how,
    /** From where it was to where it is. */
    path,
    facing: point,
    inches,
    /** Those whose sight of it cut the move short. */
    stoppedBy: ids,
    marks: schemas.marks.partial(),
  }),
  event('figure-marked', {
    figure,
    why,
    marks: schemas.marks.partial(),
    rep: schemas.rep.optional(),
    /** With `foiled`: why what it tried came to nothing. */
    reason: text.optional(),
  }),
  event('object-pushed', { object: id, path, inches, face: face.nullable() }),

  event('test-rolled', {
    /** Null for a thing that was pushed into someone. */
    figure: figure.nullable(),
    name: text,
    test: z.enum(testIds),
    faces,
    /** After the modifiers. */
    rep: z.int(),
    modifiers,
    /** The skills that changed the dice or the count. */
    notes: z.array(text).max(8),
    passes: count,
    result: result.nullable(),
  }),
  /** A result with no dice: a Star's choice, or a Born Leader's example. */
  event('result-taken', { figure, result, leader: figure.nullable() }),
  event('shot-rolled', {
    figure,
    target: figure,
    weapon: text,
    /** The first die of a shot that its owner chose to take. */
    opens: z.boolean(),
    facing: point,
    face,
    modifiers,
    total: z.int(),
    /** Why it missed, or null for a hit. */
    miss: text.nullable(),
  }),
  event('blast-laid', { figure, weapon: z.enum(['detonators', 'flamethrower']), outline: path, caught: ids }),
  event('block-rolled', { figure, face, rep: z.int(), blocked: z.boolean() }),
  event('damage-rolled', {
    figure,
    by: figure.nullable(),
    weapon: text,
    /** Both are null when the weapon can do nothing to that armour. */
    impact: count.nullable(),
    face: face.nullable(),
    harm: z.enum(harmIds).nullable(),
    /** What made it better or worse than the die said. */
    notes: z.array(text).max(8),
  }),
  event('shot-overruled', { ruling: schemas.ruling }),
  event('prompt-opened', { prompt: schemas.prompt }),
  event('prompt-closed', { prompt: id }),
]);

export type GameEvent = z.infer<typeof gameEvent>;
export type EventOf<T extends GameEvent['type']> = Extract<GameEvent, { type: T }>;
