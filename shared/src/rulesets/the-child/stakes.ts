import type { Pattern } from '../../engine/forecast.ts';
import type { Lot } from '../../play/mc-moves.ts';
import { stating } from '../../play/option.ts';
import type { GameEvent } from './events.ts';

export type Outcome = Pattern<GameEvent>;
export type Fate = Lot<GameEvent>;

export const says = stating<GameEvent>([
  { type: 'harm-taken' },
  { type: 'npc-harmed' },
  { type: 'scar-taken' },
  { type: 'hero-retired' },
  { type: 'barter-set' },
  { type: 'items-set' },
  { type: 'prompt-opened', prompt: { kind: 'scar' } },
  { type: 'prompt-opened', prompt: { kind: 'brink' } },
]);
