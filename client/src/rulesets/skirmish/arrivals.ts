import type { SentIntent } from '@cantina/shared/rulesets/skirmish/intents.ts';
import type { Arrival } from '../../mc/desk.ts';

export function arrivals(name: string): Arrival<SentIntent>[] {
  const figure = (side: 'rebel' | 'imperial'): SentIntent => ({
    type: 'make-figure',
    build: { name, side, rep: 4, guns: ['laser-pistol'] },
  });
  return [
    { label: 'A Rebel', icon: 'rebel', intent: figure('rebel') },
    { label: 'An Imperial', icon: 'imperial', intent: figure('imperial') },
  ];
}
