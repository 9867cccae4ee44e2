import type { Upgrade } from '../../engine/upcast.ts';

export const upgrades: Upgrade[] = [
  (event) => (event.type === 'hero-created' ? { ...event, armour: 0, weapon: 1 } : event),
];
