import { z } from 'zod';
import * as field from '../../../engine/fields.ts';
import { ofKind, shorthand, word } from '../../../packs/vocabulary.ts';
import { aimed, type Cue } from '../../../table/adventure.ts';
import type { PackRules } from '../../../table/packs.ts';
import type { SentIntent } from '../intents.ts';
import { mcMoveIds, mcMoves } from '../mc-moves.ts';
import { moves } from '../moves/all.ts';
import { playbooks } from '../playbooks.ts';
import { labels } from './labels.ts';
import * as schemas from './schemas.ts';

const move = word(mcMoveIds, (each) => mcMoves[each].name);
const told = { label: field.title, text: field.line };

const npc = ofKind('npc', {
  name: field.name,
  about: field.optionalLine.default(''),
  weapon: z.int().min(0).max(5).default(1),
  armour: z.int().min(0).max(3).default(0),
});

function cue(kind: Cue['kind'], label: string, intent: SentIntent): Cue {
  return { kind, label, intent };
}

export const packRules: PackRules = {
  kinds: {
    playbooks: { words: ['playbook', 'playbooks'], item: schemas.playbook, builtIn: playbooks },
    moves: { words: ['move', 'moves'], item: schemas.move, builtIn: moves },
  },
  cues: [
    shorthand(npc, ({ kind: _, ...person }) => cue('place', person.name, { type: 'add-npc', ...person })),
    shorthand(ofKind('soft', { ...told, move: move.default('trouble-coming') }), ({ label, move, text }) =>
      cue('soft', label, { type: 'mc-move', move, hard: false, text }),
    ),
    shorthand(ofKind('hard', { ...told, move: move.default('put-in-a-spot') }), ({ label, move, text }) =>
      cue('hard', label, { type: 'mc-move', move, heroes: [aimed], text }),
    ),
  ],
  labels,
  standard: [],
};
