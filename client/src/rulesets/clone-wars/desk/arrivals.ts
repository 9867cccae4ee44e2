import type { SentIntent } from '@cantina/shared/rulesets/clone-wars/intents.ts';
import type { Arrival } from '../../../mc/desk.ts';

export function arrivals(name: string): Arrival<SentIntent>[] {
  const threat = { type: 'add-threat', name, nature: 'other' } as const;
  return [
    { label: 'A friend', icon: 'aid', intent: { ...threat, rank: 'npc' } },
    { label: 'A foe', icon: 'beast', intent: { ...threat, rank: 'minor' } },
    { label: 'A ship', icon: 'ship', intent: { type: 'add-ship', name, crew: 'all' } },
  ];
}
