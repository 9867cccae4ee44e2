import { z } from 'zod';
import * as field from '../../engine/fields.ts';
import { ofKind, ownId, reference, shorthand, word } from '../../packs/vocabulary.ts';
import { aimed, type Cue } from '../../table/adventure.ts';
import type { PackRules } from '../../table/packs.ts';
import { gmMoveIds, gmMoves } from '../combat/gm-moves.ts';
import type { SentIntent } from './intents.ts';
import { labels } from './pack-labels.ts';
import { readyFoes } from './ready.ts';
import * as schemas from './schemas.ts';
import { most } from './terms.ts';

const foe = z.strictObject({ id: ownId, ...schemas.typedBlock.shape });
const hero = foe.extend({ hero: z.boolean().default(true) });

const move = word(
  gmMoveIds.filter((each) => each !== 'reinforcements'),
  (each) => gmMoves[each].name,
);
const told = { label: field.title, text: field.line };
const group = {
  foe: reference('foes'),
  count: z.int().min(1).max(most.group).default(1),
  band: schemas.band.optional().describe('How far from the heroes they stand'),
};

const fight = ofKind('fight', {
  label: field.title,
  band: schemas.band.default('medium'),
  foes: z.array(z.strictObject(group)).min(1).max(10),
});
const hard = ofKind('hard', {
  ...told,
  move: move.default('put-in-a-spot'),
  damage: schemas.damage.default('2d6'),
});

function cue(kind: Cue['kind'], label: string, intent: SentIntent): Cue {
  return { kind, label, intent };
}

export const packRules: PackRules = {
  kinds: {
    heroes: { words: ['hero', 'heroes'], item: hero, repeats: true },
    foes: { words: ['foe', 'foes'], item: foe, secret: true, builtIn: readyFoes },
  },
  cues: [
    shorthand(fight, ({ label, band, foes }) =>
      cue('place', label, { type: 'start-fight', band, groups: foes }),
    ),
    shorthand(ofKind('reinforcements', { ...told, ...group }), ({ kind: _, label, text, ...group }) =>
      cue('hard', label, { type: 'mc-move', move: 'reinforcements', text, group }),
    ),
    shorthand(ofKind('soft', { ...told, move: move.default('trouble-coming') }), ({ label, move, text }) =>
      cue('soft', label, { type: 'mc-move', move, hard: false, text }),
    ),
    shorthand(hard, ({ label, move, text, damage }) =>
      cue('hard', label, { type: 'mc-move', move, heroes: [aimed], text, damage }),
    ),
    shorthand(
      ofKind('temptation', { ...told, whispered: z.boolean().default(false) }),
      ({ label, text, whispered }) =>
        cue('temptation', label, { type: 'tempt', hero: aimed, text, whispered }),
    ),
  ],
  labels,
  standard: [],
};
