import { adventures } from '@cantina/shared/rulesets/saga/adventures/all.ts';
import { tips, whichMove } from '@cantina/shared/rulesets/saga/coach.ts';
import type { Game } from '@cantina/shared/rulesets/saga/game.ts';
import { inventName, nameKinds } from '@cantina/shared/rulesets/saga/names.ts';
import { paceOffers } from '@cantina/shared/rulesets/saga/offers/gm.ts';
import { sceneRules } from '@cantina/shared/rulesets/saga/scenes.ts';
import { adventuresAt } from '@cantina/shared/table/packs.ts';
import { isGmMove } from '@cantina/shared/rulesets/combat/gm-moves.ts';
import { hardEffect } from '@cantina/shared/rulesets/saga/gm-moves.ts';
import { hardCueWords } from '../../../mc/cue-effect.ts';
import type { Desk } from '../../../mc/desk.ts';
import AddFoes from './AddFoes.svelte';
import Bands from './Bands.svelte';
import CallRoll from './CallRoll.svelte';
import Editor from './Editor.svelte';
import { fallWarning } from './fall-warning.ts';
import Move from './Move.svelte';
import Panel from './Panel.svelte';
import Tempt from './Tempt.svelte';

export const desk: Desk<Game> = {
  tools: [
    { label: 'MC move', icon: 'zap', Tool: Move },
    { label: 'Tempt', icon: 'tempted', Tool: Tempt },
    { label: 'Add foes', icon: 'clankers', Tool: AddFoes },
    { label: 'Bands', icon: 'spot', Tool: Bands },
    { label: 'Call roll', icon: 'dice', Tool: CallRoll },
  ],
  Editor,
  Panel,
  rollSettings: ['askFirst', 'realDice'],
  urgent: () => [],
  pace: paceOffers,
  effectOf: (view, intent) =>
    intent.type === 'start-fight' && Array.isArray(intent.groups)
      ? 'Brings in this scene’s foes, and rolls initiative'
      : hardCueWords(intent, (move, heroes) => (isGmMove(move) ? hardEffect(view, move, heroes) : undefined)),
  suggestions: () => [],
  scenes: sceneRules,
  warning: fallWarning,
  credits: true,
  adventures: ({ table }) => adventuresAt(table, adventures),
  tips,
  whichMove,
  nameKinds,
  inventName,
};
