import type { Id } from '../engine/records.ts';
import { standstill, type Seat, type Table } from './state.ts';

export const cheerIds = ['hooray', 'love', 'laugh', 'wow'] as const;
export type Cheer = (typeof cheerIds)[number];

export interface SeenCheer {
  readonly cheer: Cheer;
  readonly seat: Id;
}

/** A seat may cheer this many times at once, and earns them back at this rate. */
export const cheering = { burst: 3, perSecond: 0.5 } as const;

export function mayCheer(table: Table, seat: Seat | undefined): boolean {
  return (
    seat?.role === 'player' &&
    !seat.muted &&
    !seat.removed &&
    table.settings.cheers !== false &&
    !standstill(table)
  );
}
