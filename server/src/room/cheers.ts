import { limits } from '@cantina/shared/engine/limits.ts';
import { isRecord, type Id } from '@cantina/shared/engine/records.ts';
import { cheerIds, cheering, mayCheer, type SeenCheer } from '@cantina/shared/table/cheers.ts';
import type { Table } from '@cantina/shared/table/state.ts';
import { Rate } from '../rate.ts';
import { isMessage } from './internals.ts';

const isCheer = isMessage('cheer');

/** Told from the raw frame, so that a large one is never decoded. */
export function isOversizeCheer(frame: Uint8Array): boolean {
  return frame.length > limits.gestureBytes && isCheer(frame);
}

/** Cheers are passed on and never logged. As with a gesture, one that fails a check is dropped with no reply. */
export class Cheers {
  private readonly rate = new Rate(cheering.perSecond, cheering.burst, 'Too many cheers.');

  admit(table: Table, seat: Id, message: unknown): SeenCheer | undefined {
    const cheer = cheerIds.find((known) => isRecord(message) && message.cheer === known);
    if (!cheer || !mayCheer(table, table.seats[seat]) || !this.rate.allows(seat)) return undefined;
    this.rate.take(seat);
    return { cheer, seat };
  }
}
