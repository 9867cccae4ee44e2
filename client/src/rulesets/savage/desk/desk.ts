import { tips, whichMove } from '@cantina/shared/rulesets/savage/coach.ts';
import { encounter, site } from '@cantina/shared/rulesets/savage/encounter.ts';
import type { Game } from '@cantina/shared/rulesets/savage/game.ts';
import { inventName, nameKinds } from '@cantina/shared/rulesets/savage/names.ts';
import {
  linkOffers,
  paceOffers,
  revealOffers,
  urgentOffers,
} from '@cantina/shared/rulesets/savage/offers/gm.ts';
import { sceneRules } from '@cantina/shared/rulesets/savage/scenes.ts';
import { adventuresAt } from '@cantina/shared/table/packs.ts';
import { isGmMove } from '@cantina/shared/rulesets/combat/gm-moves.ts';
import { hardEffect } from '@cantina/shared/rulesets/savage/gm-moves.ts';
import { replacingMap, shrinkingMap } from '../../../map/warning.ts';
import { hardCueWords } from '../../../mc/cue-effect.ts';
import type { Desk } from '../../../mc/desk.ts';
import AddFoes from './AddFoes.svelte';
import CallRoll from './CallRoll.svelte';
import Editor from './Editor.svelte';
import Move from './Move.svelte';
import Rules from './Rules.svelte';
import Turn from './Turn.svelte';

export const desk: Desk<Game> = {
  tools: [
    { label: 'GM move', icon: 'zap', Tool: Move },
    { label: 'Foes', icon: 'clankers', Tool: AddFoes },
    { label: 'Call roll', icon: 'dice', Tool: CallRoll },
    { label: 'Table', icon: 'settings', Tool: Rules },
  ],
  backdrop: ({ game }, hash) =>
    game.settings.map ? { type: 'set-board', picture: { hash, width: game.board.width } } : undefined,
  Editor,
  Panel: Turn,
  rollSettings: [],
  urgent: urgentOffers,
  pace: (view) => [
    ...revealOffers(view),
    ...linkOffers(view),
    ...paceOffers(view).map((offer) => ({ ...offer, drastic: offer.group === 'finish' })),
  ],
  effectOf: (view, intent) =>
    hardCueWords(intent, (move, heroes) => (isGmMove(move) ? hardEffect(view, move, heroes) : undefined)),
  suggestions: () => [],
  warning({ game }, intent) {
    if (intent.type === 'set-board') return shrinkingMap(game, Object.values(game.figures), intent);
    return intent.type === 'start-encounter' && intent.map !== false ? replacingMap(game, [site]) : undefined;
  },
  scenes: sceneRules,
  credits: true,
  adventures: ({ table }) => adventuresAt(table, [encounter]),
  tips,
  whichMove,
  nameKinds,
  inventName,
};
