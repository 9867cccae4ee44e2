import { z } from 'zod';
import * as field from '../../../engine/fields.ts';
import { ofKind, reference, shorthand, word } from '../../../packs/vocabulary.ts';
import { aimed, type Cue } from '../../../table/adventure.ts';
import type { PackRules } from '../../../table/packs.ts';
import { gmMoveIds, gmMoves } from '../../combat/gm-moves.ts';
import { bestiary } from '../lists/bestiary.ts';
import { features } from '../lists/features.ts';
import { armours, weapons } from '../lists/gear.ts';
import { headcount, type SentIntent } from '../intents.ts';
import { upTo } from '../schemas.ts';
import { species } from '../lists/species.ts';
import { titled } from '../terms.ts';
import { labels } from './labels.ts';
import * as schemas from './schemas.ts';

const label = field.title;
const text = field.line;
const move = word(gmMoveIds, (id) => gmMoves[id].name);

function cue(kind: Cue['kind'], shown: string, intent: SentIntent): Cue {
  return { kind, label: shown, intent };
}

const foes = {
  label: label.optional(),
  foe: reference('foes'),
  count: headcount,
  distance: upTo(1000).default(12),
};

export const packRules: PackRules = {
  kinds: {
    species: { words: ['species', 'species'], item: schemas.species, builtIn: species },
    edges: { words: ['edge or hindrance', 'edges and hindrances'], item: schemas.feature, builtIn: features },
    weapons: { words: ['weapon', 'weapons'], item: schemas.weapon, builtIn: weapons },
    armour: { words: ['suit of armour', 'suits of armour'], item: schemas.armour, builtIn: armours },
    foes: { words: ['foe', 'foes'], item: schemas.foe, builtIn: bestiary, secret: true },
  },
  cues: [
    shorthand(ofKind('foes', foes), ({ label, foe, count, distance }) =>
      cue('place', label ?? `${count} × ${titled(foe)}`, { type: 'add-foes', foe, count, distance }),
    ),
    shorthand(ofKind('fight', { ambush: z.boolean().default(false) }), ({ ambush }) =>
      cue('place', ambush ? 'Spring the ambush' : 'Deal the cards', { type: 'start-fight', ambush }),
    ),
    shorthand(
      ofKind('soft', { label, move: move.default('trouble-coming'), text }),
      ({ label, move, text }) => cue('soft', label, { type: 'mc-move', move, hard: false, text }),
    ),
    shorthand(ofKind('hard', { label, move: move.default('put-in-a-spot'), text }), ({ label, move, text }) =>
      cue('hard', label, { type: 'mc-move', move, heroes: [aimed], text }),
    ),
  ],
  labels,
  standard: [],
};
