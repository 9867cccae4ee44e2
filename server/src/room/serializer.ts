import { ClientState, Protocol, type Client, type Serializer } from '@colyseus/core';
import { encode, Encoder, Reflection, type Schema, type StateView } from '@colyseus/schema';

/** Colyseus cuts a view off silently at this size. The stated limits keep one seat's state well under it. */
export const bufferSize = 8 * 1024 * 1024;

/** One for all rooms. Encoding never waits, and each frame is copied out. */
const scratch = Buffer.allocUnsafe(bufferSize);
Encoder.BUFFER_SIZE = 1024;

const encodeShort = encode.string;

// @colyseus/schema 3.0 copies a character at a time, and writes the length of a 255-byte string as 0.
encode.string = (bytes, text, it) => {
  if (!Buffer.isBuffer(bytes) || !text || text.length < 32) return encodeShort(bytes, text, it);
  const length = bytes.write(text, it.offset + 5);
  bytes[it.offset] = 0xdb;
  bytes.writeUInt32LE(length, it.offset + 1);
  it.offset += 5 + length;
  return 5 + length;
};

/** Colyseus's own wire format, without the two buffers of the greatest size that its serializer keeps in each room. */
export class ViewSerializer implements Serializer<Schema> {
  readonly id = 'schema';
  private encoder!: Encoder;

  reset(state: Schema): void {
    this.encoder = new Encoder(state);
    this.encoder.sharedBuffer = scratch;
  }

  handshake(): Buffer {
    return Reflection.encode(this.encoder);
  }

  getFullState(client?: Client): Buffer {
    const it = { offset: 1 };
    scratch[0] = Protocol.ROOM_STATE;
    const common = this.encoder.encodeAll(it);
    return client?.view ? this.encoder.encodeAllView(client.view, it.offset, it) : Buffer.from(common);
  }

  applyPatches(clients: Client[]): boolean {
    const { encoder } = this;
    if (!encoder.hasChanges) return false;
    scratch[0] = Protocol.ROOM_STATE_PATCH;
    const offset = encoder.encode({ offset: 1 }).length;
    const frames = new Map<StateView, Buffer>();
    for (const client of clients) {
      const { view } = client;
      if (!view || client.state !== ClientState.JOINED) continue;
      const frame = frames.get(view) ?? encoder.encodeView(view, offset, { offset });
      frames.set(view, frame);
      // A patch of one byte says only that someone else's secret changed.
      if (frame.length > 1) client.raw(frame);
    }
    encoder.discardChanges();
    return true;
  }
}
