import { need } from '@cantina/shared/engine/records.ts';
import { readyFoes } from '@cantina/shared/rulesets/saga/ready.ts';
import type { SentIntent } from '@cantina/shared/rulesets/saga/intents.ts';
import type { Arrival } from '../../../mc/desk.ts';

export function arrivals(name: string): Arrival<SentIntent>[] {
  const like = (foe: string, side: 'heroes' | 'foes'): SentIntent => ({
    type: 'add-combatants',
    block: { ...need(readyFoes, foe), name, about: '' },
    side,
  });
  return [
    { label: 'A friend', icon: 'aid', intent: like('tough', 'heroes') },
    { label: 'A foe', icon: 'beast', intent: like('tough', 'foes') },
    { label: 'A ship', icon: 'ship', intent: like('swoop', 'heroes') },
  ];
}
