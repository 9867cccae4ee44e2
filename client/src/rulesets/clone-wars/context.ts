import type { Game } from '@cantina/shared/rulesets/clone-wars/game.ts';
import type { SentIntent } from '@cantina/shared/rulesets/clone-wars/intents.ts';
import { useTable, type GameContext } from '../../table/context.svelte.ts';

export type Context = GameContext<Game, SentIntent>;
export const useGame: () => Context = useTable;
