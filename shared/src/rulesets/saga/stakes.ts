import type { Pattern } from '../../engine/forecast.ts';
import type { Id } from '../../engine/records.ts';
import { stating } from '../../play/option.ts';
import type { GameEvent } from './events.ts';

export type Outcome = Pattern<GameEvent>;

export const says = stating<GameEvent>([
  { type: 'attack-rolled' },
  { type: 'damage-taken' },
  { type: 'fell' },
  { type: 'force-point-spent' },
  { type: 'dark-side-changed' },
  { type: 'hero-fell' },
  { type: 'combatant-corrected' },
  { type: 'combatant-added' },
  { type: 'prompt-opened', prompt: { kind: 'opportunity' } },
]);

/** What a blow can come to. */
export function harmTo(who: Id): Outcome[] {
  return [
    { type: 'damage-taken', who },
    { type: 'fell', who },
  ];
}
