import type { GmMoveId } from '../combat/gm-moves.ts';

/** What the hard form does, for the GM to read before firing it. The others are story only. */
export const hardEffects: Partial<Record<GmMoveId, string>> = {
  hurt: 'They take damage, rolled in the open',
  'make-them-pay': 'They move a step down the condition track',
  'put-in-a-spot': 'They lose their cover',
  separate: 'In a fight, they end at Long from their other allies',
  reinforcements: 'More foes arrive, and roll initiative',
};
