import { schema, StateView, type SchemaType } from '@colyseus/schema';
import type { Viewer } from '@cantina/shared/engine/audience.ts';
import { LayerWriter } from '@cantina/shared/protocol/screen.ts';

const layer = { leaves: { map: 'string' }, feed: { map: 'string' } } as const;
const SeatState = schema(layer, 'SeatState');

export const RoomState = schema(
  { online: 'string', ...layer, seats: { map: SeatState, view: true } },
  'RoomState',
);
export type RoomState = SchemaType<typeof RoomState>;

/** One seat's own layer, shown in all its tabs. */
export class Screen {
  readonly state = new SeatState();
  readonly view = new StateView();
  readonly writer: LayerWriter;

  constructor(
    readonly viewer: Viewer,
    common: LayerWriter,
  ) {
    this.writer = new LayerWriter(this.state, common);
  }
}
