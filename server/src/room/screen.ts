import { Encoder, schema, StateView, type SchemaType } from '@colyseus/schema';
import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { FeedItem } from '@cantina/shared/engine/line.ts';
import { LeafWriter } from '@cantina/shared/protocol/leaves.ts';
import { feedPageSize } from '@cantina/shared/protocol/messages.ts';
import type { Sight } from '../table/projector.ts';

/** Colyseus cuts a view off silently at this size. The stated limits keep one seat's state well under it. */
export const bufferSize = 8 * 1024 * 1024;
Encoder.BUFFER_SIZE = bufferSize;

/** @colyseus/schema 3.0 writes the length of a 255-byte string as 0, which garbles the rest of the patch. */
export function encodable(text: string): string {
  return text.length <= 255 && Buffer.byteLength(text) === 255 ? `${text} ` : text;
}

const SeatState = schema({ leaves: { map: 'string' }, feed: { map: 'string' } }, 'SeatState');

export const RoomState = schema({ online: 'string', seats: { map: SeatState, view: true } }, 'RoomState');
export type RoomState = SchemaType<typeof RoomState>;

/** What one seat is shown, in all its tabs: its view as leaves, and the tail of its feed as a ring. */
export class Screen {
  readonly state = new SeatState();
  readonly view = new StateView();
  /** Characters written since the caller last reset this. */
  written = 0;
  private readonly leaves = new LeafWriter((slot, json) => {
    this.written += json.length;
    this.state.leaves.set(slot, encodable(json));
  });
  /** Counts only this seat's own items, so it has no gaps. */
  private told = 0;

  constructor(readonly viewer: Viewer) {}

  show({ view, items }: Sight): void {
    this.leaves.show(view);
    items.forEach((item) => this.tell(item));
  }

  private tell(item: FeedItem): void {
    const json = JSON.stringify([this.told, item]);
    this.written += json.length;
    this.state.feed.set(String(this.told++ % feedPageSize), encodable(json));
  }
}
