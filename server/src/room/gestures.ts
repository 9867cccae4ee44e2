import { limits } from '@cantina/shared/engine/limits.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import { gesture, type Gesture, type SeenGesture } from '@cantina/shared/protocol/gestures.ts';
import { knownToAll } from '@cantina/shared/table/pictures/decide.ts';
import { sheetOf } from '@cantina/shared/table/pictures/sheet.ts';
import { whyNoSketching } from '@cantina/shared/table/pictures/sketching.ts';
import { standstill, type Seat } from '@cantina/shared/table/state.ts';
import { Rate } from '../rate.ts';
import type { LiveTable } from '../table/live-table.ts';
import { isMessage } from './internals.ts';

const isGesture = isMessage('gesture');

/** Told from the raw frame, so that a large one is never decoded. */
export function isOversizeGesture(frame: Uint8Array): boolean {
  return frame.length > limits.gestureBytes && isGesture(frame);
}

type Playing = Pick<LiveTable, 'rules' | 'state'>;

function isAllowed({ rules, state }: Playing, seat: Seat, made: Gesture): boolean {
  if (made.sheet) {
    if (!sheetOf(state.table) || whyNoSketching(state.table, seat)) return false;
    return made.type !== 'drag' || knownToAll(rules, state.game).some(({ id }) => id === made.figure);
  }
  if (!rules.showsDrag || standstill(state.table)) return false;
  return made.type === 'drag' ? rules.showsDrag(state, seat, made.figure) : !seat.muted;
}

/** Drags, pings and wet ink, on a map or a sheet. A lost one costs nothing, so one that fails a check is dropped with no reply. */
export class Gestures {
  private readonly rate = new Rate(limits.gesturesPerSecond, limits.gesturesPerSecond, 'Too many gestures.');

  /** What to pass on to the others, if anything. */
  admit(table: Playing, from: Id, message: unknown): SeenGesture | undefined {
    const seat = table.state.table.seats[from];
    if (!seat || seat.removed) return undefined;
    try {
      this.rate.take(from);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
    const { data } = gesture.safeParse(message);
    return data && isAllowed(table, seat, data) ? { ...data, seat: from } : undefined;
  }
}
