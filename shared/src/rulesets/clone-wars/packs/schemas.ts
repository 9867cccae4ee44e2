import { z } from 'zod';
import * as field from '../../../engine/fields.ts';
import { limits } from '../../../engine/limits.ts';
import { clipped } from '../../../engine/words.ts';
import { ofKind, ownId, reference, word } from '../../../packs/vocabulary.ts';
import { playbookMoves } from '../effects.ts';
import { mcMoveIds, mcMoves } from '../mc-moves.ts';
import {
  abilities,
  abilityIds,
  moveIds,
  moves,
  natureIds,
  rankIds,
  ranks,
  sureResults,
  type SureResult,
} from '../terms.ts';
import { describeEffects, natureNames } from './sentences.ts';

const ability = word(abilityIds, (each) => abilities[each].name);
const basicMove = word(moveIds, (each) => moves[each].name).describe('Which move?');
const nature = word(natureIds, (each) => natureNames[each]);
const dice = z.int().min(1).max(3).default(1).describe('How many dice?');
const resultIds = Object.keys(sureResults).filter((each): each is SureResult => each in sureResults);

/** A field's description is its label in a form. */
export const effect = z.discriminatedUnion('kind', [
  ofKind('may-roll', {
    ability: ability.describe('Which ability?'),
    for: basicMove,
    once: word(['battle', 'adventure'], (each) => (each === 'battle' ? 'A battle' : 'An adventure'))
      .optional()
      .describe('Only once…'),
    notPiloting: z.boolean().optional().describe('Not when piloting'),
    notOn: z.array(nature).max(natureIds.length).optional().describe('Does not work on…'),
    onlyResult: word(resultIds, (each) => sureResults[each].name)
      .optional()
      .describe('Only for this result'),
  }).refine((swap) => !swap.onlyResult || sureResults[swap.onlyResult].move === swap.for, {
    path: ['onlyResult'],
    message: 'is a result of a different move',
  }),
  ofKind('bonus', {
    for: basicMove,
    value: z.int().min(-2).max(2).default(1).describe('How much?'),
    against: nature.optional().describe('Only against…'),
  }),
  ofKind('take-forward', { ability: ability.describe('Which ability?') }),
  ofKind('waive-cost', { for: basicMove }),
  ofKind('inspire', { for: basicMove }),
  ofKind('extra-result', { for: basicMove, result: field.title.describe('What can you do?') }),
  ofKind('extra-kills', { dice }),
  ofKind('escort', { dice }),
  ofKind('escort-kills', {}),
  ofKind('ignore-injury', {}),
  ofKind('delay-injury', {}),
  ofKind('trade-injury', {}),
  ofKind('heal', {}),
  ofKind('fights-only', { nature: nature.describe('Whom can you fight?') }),
]);

const moveIcons = [...new Set(Object.values(playbookMoves).map(({ icon }) => icon))];

export const move = z
  .strictObject({
    id: ownId,
    name: field.name,
    text: field.optionalLine.default('').describe('Left out, it is written from the effects'),
    icon: z.enum(moveIcons).default('talents'),
    effects: z.array(effect).max(3).default([]),
    playbooks: z
      .array(reference('playbooks'))
      .max(12)
      .default([])
      .describe('Other playbooks that may pick it'),
  })
  .refine(
    ({ text, effects }) => text !== '' || effects.length > 0,
    'needs “effects”, or a “text” that says what it does',
  )
  .overwrite((each) => ({ ...each, text: each.text || clipped(describeEffects(each.effects), limits.line) }));

const score = z.int().min(-3).max(3);
const scores = z.strictObject({
  agility: score,
  charisma: score,
  fighting: score,
  technical: score,
  force: score.optional(),
});

const bond = z.strictObject({
  text: field.line
    .overwrite((text) => text.replace(/_+/g, '___'))
    .refine((text) => text.split('___').length === 2, 'needs one ___ where the friend’s name goes'),
  needsReason: z.boolean().optional(),
});

const farewell = z.strictObject({
  name: field.name,
  text: field.line.default('Your hero retires. You make a new hero.'),
  becomesSith: z.boolean().optional(),
});

const anyBonds = [
  'I would follow ___ anywhere.',
  '___ once got me out of trouble.',
  'I want to know ___ better.',
];

export const playbook = z
  .strictObject({
    id: ownId,
    name: field.name,
    blurb: field.optionalLine.default(''),
    nature: nature.default('other').describe('Only a Jedi can be Tempted'),
    scores: scores.default({ agility: 2, charisma: 1, fighting: 2, technical: -1 }),
    fixedMoves: z.array(reference('moves')).max(4).default([]).describe('Every such hero has these'),
    moves: z.array(reference('moves')).max(12).default([]).describe('The moves to pick from'),
    picks: z.int().min(0).max(4).optional().describe('How many to pick: 2, or as many as there are'),
    looks: z
      .array(z.strictObject({ row: field.name, options: z.array(field.name).min(1).max(12) }))
      .max(6)
      .default([]),
    bonds: z
      .array(bond)
      .max(6)
      .default(anyBonds.map((text) => ({ text }))),
    takesPadawan: z.boolean().optional(),
    farewell: farewell.prefault({ name: 'Retire' }),
    readyHero: field.name.optional().describe('The name of a hero who is ready in one tap'),
  })
  .superRefine(({ fixedMoves, moves: choices, picks = 0 }, context) => {
    const report = (path: PropertyKey[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    const all = [...fixedMoves, ...choices];
    for (const [place, each] of all.entries()) {
      const at = place < fixedMoves.length ? ['fixedMoves', place] : ['moves', place - fixedMoves.length];
      if (all.indexOf(each) < place) report(at, 'is in this playbook twice');
    }
    if (picks > choices.length)
      report(['picks'], `is ${picks}, but “moves” lists only ${choices.length} to pick from`);
  });

const howMany = 'must be a number from 1 to 999, or dice such as 2d6 or 1d6+2';
const someDice = z
  .string()
  .overwrite((text) => text.normalize('NFKC').toLowerCase().replace(/\s/g, '').replace(/[−–—]/g, '-'))
  .regex(/^([1-9]\d?)?d[1-9]\d?([+-]\d\d?)?$/, howMany);

export const foe = {
  name: field.name,
  rank: word(rankIds, (each) => ranks[each]),
  nature: nature.default('other'),
  count: z.union([z.int().min(1).max(999), someDice], howMany).default(1),
  flying: z.boolean().default(false),
};

export const threat = z.strictObject({ id: ownId, ...foe });

/** These two need a threat or a Cost to be picked, so they cannot be borrowed. */
const borrowable = mcMoveIds.filter((each) => each !== 'clankers-arrive' && each !== 'impose-cost');

export const mcMove = z.strictObject({
  id: ownId,
  name: field.name,
  soft: field.line.describe('The warning'),
  hard: field.line.describe('The thing itself'),
  like: word(borrowable, (each) => mcMoves[each].name)
    .optional()
    .describe('The hard form does what this move does'),
});

export const inducement = z.strictObject({
  id: ownId,
  name: field.name,
  text: field.line.describe('What the Dark Side says'),
  reward: z.enum(['forward', 'turn-miss', 'end-condition', 'destroy', 'none']).default('forward'),
});

/** What a hero has from packs, copied as it stood, so that no later change to a pack can break them. */
export const kit = z.strictObject({ playbook: playbook.optional(), moves: z.array(move).max(100) });

export type PackMove = z.infer<typeof move>;
export type PackPlaybook = z.infer<typeof playbook>;
export type PackThreat = z.infer<typeof threat>;
export type PackMcMove = z.infer<typeof mcMove>;
export type Inducement = z.infer<typeof inducement>;
export type PackCopy = z.infer<typeof kit>;
