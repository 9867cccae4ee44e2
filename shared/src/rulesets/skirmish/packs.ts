import { z } from 'zod';
import * as field from '../../engine/fields.ts';
import { ownId, reference, word } from '../../packs/vocabulary.ts';
import type { PackRules } from '../../table/packs.ts';
import { labels } from './pack-labels.ts';
import { resultsOf } from './reactions.ts';
import { named } from './roster.ts';
import { rep, type Impacts } from './schemas.ts';
import { armourIds, armourName, gearIds, gearNames, looks, most, reactionIds, resultIds } from './terms.ts';
import { sideIds, sides, skillIds, skills, testNames, type Armour } from './terms.ts';
import { blades, gunImpacts, guns } from './weapons.ts';

const impact = z.union([z.int().min(0).max(6), z.enum(['ne', 'special'])]);

/** A column that is left out takes its value from `usual`. */
function impacts(usual: Impacts): z.ZodType<Impacts> {
  const column = (armour: Armour): z.ZodDefault<typeof impact> => impact.default(usual[armour]);
  const light = {
    none: column('none'),
    sb: column('sb'),
    hb: column('hb'),
    ab: column('ab'),
    ref: column('ref'),
  };
  const heavy = { dis: column('dis'), shim: column('shim'), exo: column('exo'), bta: column('bta') };
  return z.strictObject({ ...light, ...heavy }).prefault({});
}

const gun = z.strictObject({
  id: ownId,
  name: field.name,
  range: z.int().min(1).max(120),
  targets: z.int().min(1).max(most.dice).default(1),
  impact: impacts(gunImpacts),
});

const blade = z.strictObject({
  id: ownId,
  name: field.name,
  lightsabre: z.boolean().default(false),
  impact: impacts(blades.vibroblade.impact),
});

const figure = z.strictObject({
  id: ownId,
  name: field.name,
  side: word(sideIds, (side) => sides[side].one),
  look: z.enum(looks).default('soldier'),
  rep,
  armour: word(armourIds, armourName).default('none'),
  guns: z.array(reference('guns')).max(most.guns).default([]),
  blade: reference('blades').default('unarmed'),
  gear: z
    .array(word(gearIds, (gear) => gearNames[gear]))
    .max(gearIds.length)
    .default([]),
  skills: z
    .array(word(skillIds, (skill) => skills[skill].name))
    .max(skillIds.length)
    .default([]),
  star: z.boolean().default(true),
  jedi: z.boolean().default(false),
});

const result = word(resultIds, (each) => each.replaceAll('-', ' '));
const cell = z.strictObject({
  result,
  outgunned: result.optional(),
  fromBehind: result.optional(),
  inCover: result.optional(),
});

const reaction = z
  .strictObject({
    id: ownId,
    name: field.title,
    test: word(reactionIds, (test) => testNames[test]),
    side: z.enum([...sideIds, 'both']).default('both'),
    two: cell,
    one: cell,
    none: cell,
  })
  .superRefine((row, context) => {
    const allowed = resultsOf[row.test];
    for (const passes of ['two', 'one', 'none'] as const) {
      if (Object.values(row[passes]).every((each) => each === undefined || allowed.includes(each))) continue;
      const message = `has a result that this test cannot give. Use one of: ${allowed.join(', ').replaceAll('-', ' ')}`;
      context.addIssue({ code: 'custom', path: [passes], message });
    }
  });

export const packRules: PackRules = {
  kinds: {
    figures: { words: ['figure', 'figures'], item: figure, builtIn: named },
    guns: { words: ['gun', 'guns'], item: gun, builtIn: guns },
    blades: { words: ['melee weapon', 'melee weapons'], item: blade, builtIn: blades },
    reactions: { words: ['reaction table', 'reaction tables'], item: reaction, repeats: true },
  },
  cues: [],
  labels,
  standard: [],
};
