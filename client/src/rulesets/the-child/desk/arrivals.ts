import type { SentIntent } from '@cantina/shared/rulesets/the-child/intents.ts';
import type { Arrival } from '../../../mc/desk.ts';

export function arrivals(name: string): Arrival<SentIntent>[] {
  const npc = { type: 'add-npc', name } as const;
  return [
    { label: 'A friend', icon: 'aid', intent: { ...npc, about: '' } },
    { label: 'A beast', icon: 'beast', intent: { ...npc, about: 'A wild beast', weapon: 2 } },
    { label: 'A ship', icon: 'ship', intent: { ...npc, about: 'A ship', weapon: 0, armour: 2 } },
  ];
}
