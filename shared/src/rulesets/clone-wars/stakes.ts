import type { Pattern } from '../../engine/forecast.ts';
import { stating } from '../../play/option.ts';
import type { GameEvent } from './events.ts';

export type Outcome = Pattern<GameEvent>;

export const says = stating<GameEvent>([
  { type: 'condition-gained' },
  { type: 'condition-ended' },
  { type: 'consciousness-set' },
  { type: 'separation-set' },
  { type: 'forward-gained' },
  { type: 'escort-set' },
  { type: 'alarm-set' },
  { type: 'ship-damaged' },
  { type: 'ship-repaired' },
  { type: 'ship-lost' },
  { type: 'threat-hit' },
  { type: 'threat-marked' },
  { type: 'threat-added' },
  { type: 'threat-grew' },
  { type: 'hero-retired' },
]);
