// All that leans on Colyseus 0.16 beyond its documented API. Check each trap here before an upgrade.
import type { Server as HttpServer } from 'node:http';
import {
  ClientState,
  getMessageBytes,
  matchMaker,
  Protocol,
  type Client,
  type Room,
  type Serializer,
} from '@colyseus/core';
import type { RedisDriver } from '@colyseus/redis-driver';
import type { RedisPresence } from '@colyseus/redis-presence';
import { encode, Encoder, Reflection, type Schema, type StateView } from '@colyseus/schema';

/** Colyseus cuts a view off silently at this size. The stated limits keep one seat's state well under it. */
export const bufferSize = 8 * 1024 * 1024;

/** One for all rooms. Encoding never waits, and each frame is copied out. */
const scratch = Buffer.allocUnsafe(bufferSize);

// Each encoder allocates this much before it can be given the shared buffer.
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

/** Every room has the same schema, and Colyseus would describe it afresh at each join. */
let handshake: Buffer | undefined;

/** Colyseus's own wire format, without the two buffers of the greatest size that its serializer keeps in each room. */
export class ViewSerializer implements Serializer<Schema> {
  readonly id = 'schema';
  private encoder!: Encoder;

  reset(state: Schema): void {
    this.encoder = new Encoder(state);
    this.encoder.sharedBuffer = scratch;
  }

  handshake(): Buffer {
    return (handshake ??= Reflection.encode(this.encoder));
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

/** A joining client gets the whole state. A plain `add` also queues it, to ride out on someone else's secret. */
export function addWithoutPatch(view: StateView, state: Schema): void {
  view.add(state);
  view.changes.clear();
}

/** The frame for a message with no body. `client.send` would encode it again for each socket. */
export function frameOf(type: string): Uint8Array {
  return getMessageBytes.raw(Protocol.ROOM_DATA, type);
}

/** Tells a message's type with no decoding, as Colyseus trusts the length that a frame claims for it. */
export function isMessage(type: string): (frame: Uint8Array) => boolean {
  const opening = frameOf(type);
  return (frame) => opening.every((byte, at) => frame[at] === byte);
}

/** Colyseus hangs up on some types of message and dies of `__proto__`, so it gets only the frames that pass. */
export function filterFrames(room: Room, passes: (client: Client, frame: Uint8Array) => boolean): void {
  const receive = room['_onMessage'].bind(room);
  room['_onMessage'] = (client, frame): void => {
    if (frame[0] === Protocol.JOIN_ROOM) return receive(client, frame);
    // Until a client confirms its join, Colyseus queues any answer to it, with no limit.
    if (client.state === ClientState.JOINING) return;
    if (frame[0] === Protocol.LEAVE_ROOM || passes(client, frame)) receive(client, frame);
  };
}

/** Colyseus goes on writing to a socket that nobody reads, and has no hook on the way out. */
export function filterSending(client: Client, passes: (bytes: number) => boolean): void {
  const send = client.raw.bind(client);
  client.raw = (data, ...rest) => {
    if (passes(data.length)) send(data, ...rest);
  };
}

/** Its matchmaking routes would let anyone open rooms, and no option turns them off. */
export function removeMatchmakingRoutes(http: HttpServer): void {
  http.removeAllListeners('request');
}

/** A killed process stays in Colyseus's listing, with its rooms. */
export function unlistProcess(processName: string): void {
  void matchMaker.stats.excludeProcess(processName);
  void matchMaker.driver.cleanup?.(processName);
}

type RedisClient = RedisPresence['pub'];

/** Colyseus leaves many commands unawaited, so one that failed would end the process. These queue them instead. */
export function patientRedisClients(
  presence: RedisPresence,
  driver: RedisDriver,
): [RedisClient, ...RedisClient[]] {
  const clients: [RedisClient, ...RedisClient[]] = [presence['pub'], presence['sub'], driver['_client']];
  for (const client of clients) {
    Object.assign(client.options, { maxRetriesPerRequest: null });
    client.on('error', () => undefined);
  }
  return clients;
}
