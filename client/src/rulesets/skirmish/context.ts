import type { Game } from '@cantina/shared/rulesets/skirmish/game.ts';
import type { SentIntent } from '@cantina/shared/rulesets/skirmish/intents.ts';
import { useTable, type GameContext } from '../../table/context.svelte.ts';

export const useGame: () => GameContext<Game, SentIntent> = useTable;
