import { need } from '@cantina/shared/engine/records.ts';
import { bestiary } from '@cantina/shared/rulesets/savage/lists/bestiary.ts';
import type { SentIntent } from '@cantina/shared/rulesets/savage/intents.ts';
import type { Arrival } from '../../../mc/desk.ts';

export function arrivals(name: string): Arrival<SentIntent>[] {
  function like(foe: string, side: 'heroes' | 'foes'): SentIntent {
    const { id: _id, ...block } = need(bestiary, foe);
    return {
      type: 'add-foes',
      block: { ...block, name },
      count: 1,
      side,
      distance: side === 'heroes' ? 2 : 12,
    };
  }
  return [
    { label: 'A friend', icon: 'aid', intent: like('hired-gun', 'heroes') },
    { label: 'A foe', icon: 'beast', intent: like('hired-gun', 'foes') },
    { label: 'A ship', icon: 'ship', intent: like('patrol-fighter', 'heroes') },
  ];
}
