import type { Npc } from './schemas.ts';

/** People that the MC can bring in with one tap. */
export const folk: readonly Omit<Npc, 'id' | 'harm'>[] = [
  { name: 'The gate guard', about: 'Bored, with sore feet', weapon: 2, armour: 1 },
  { name: 'The cook', about: 'Loud, and secretly soft', weapon: 1, armour: 0 },
  { name: 'A scrap trader', about: 'Never gives anything away', weapon: 1, armour: 0 },
  { name: 'A big kid', about: 'Thinks that this street is theirs', weapon: 1, armour: 0 },
  { name: 'A road raider', about: 'All spikes and shouting', weapon: 2, armour: 1 },
  { name: 'A stray dog', about: 'Hungry, and not sure about you', weapon: 1, armour: 0 },
];
