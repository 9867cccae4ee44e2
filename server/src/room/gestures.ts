import { limits } from '@cantina/shared/engine/limits.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import { gesture, type SeenGesture } from '@cantina/shared/map/schemas.ts';
import { standstill } from '@cantina/shared/table/state.ts';
import { Rate } from '../rate.ts';
import type { LiveTable } from '../table/live-table.ts';
import { isMessage } from './internals.ts';

const isGesture = isMessage('gesture');

/** Told from the raw frame, so that a large one is never decoded. */
export function isOversizeGesture(frame: Uint8Array): boolean {
  return frame.length > limits.gestureBytes && isGesture(frame);
}

/** Drags and pings on a map. A lost one costs nothing, so one that fails a check is dropped with no reply. */
export class Gestures {
  private readonly rate = new Rate(limits.gesturesPerSecond, limits.gesturesPerSecond, 'Too many gestures.');

  /** What to pass on to the others, if anything. */
  admit(
    { rules, state }: Pick<LiveTable, 'rules' | 'state'>,
    from: Id,
    message: unknown,
  ): SeenGesture | undefined {
    const seat = state.table.seats[from];
    if (!rules.showsDrag || !seat || seat.removed || standstill(state.table)) return undefined;
    try {
      this.rate.take(from);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
    const { data } = gesture.safeParse(message);
    if (!data) return undefined;
    const allowed = data.type === 'ping' ? !seat.muted : rules.showsDrag(state, seat, data.figure);
    return allowed ? { ...data, seat: from } : undefined;
  }
}
