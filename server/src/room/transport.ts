import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Client } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import { beatMs } from '@cantina/shared/protocol/messages.ts';
import { bufferSize, frameOf } from './internals.ts';

/** Far above the limit for an intent, so that an oversized one gets a refusal and not a closed socket. */
const maxPayload = 2 * 1024 * 1024;

const beat = frameOf('beat');
/** Whole WebSocket frames (RFC 6455, 5.2), made once: an empty ping, and that followed by the beat as a binary message. */
const pingFrame = Buffer.from([0x89, 0]);
const beatFrames = Buffer.from([...pingFrame, 0x82, beat.length, ...beat]);

export interface Line {
  readonly socket: WebSocket;
  readonly wire: Socket;
  /** Bytes read as of the last beat. */
  heard: number;
  /** A page cannot see WebSocket pings, so it asks for a message with each. */
  wantsBeats: boolean;
  /** Until then a large frame may still be on its way, with the ping stuck behind it. */
  loadingUntil: number;
}

const lines = new Map<object, Line>();

export function lineOf(client: Client): Line | undefined {
  return lines.get(client.ref);
}

/** A client that has stopped reading must not fill the server's memory. It gets the whole state if it returns. */
export function isClogged({ socket }: Line): boolean {
  return socket.bufferedAmount > bufferSize;
}

/** Allows a frame the time that it needs at 128 kbit/s. */
export function allowFor(line: Line, bytes: number): void {
  if (bytes > 32_000)
    line.loadingUntil = Math.max(line.loadingUntil, performance.now() + beatMs) + bytes / 16;
}

export function openSockets(): number {
  return lines.size;
}

/** One write and one read for each socket, all in a burst, is nearly all that an idle table costs. */
function beatAll(): void {
  const now = performance.now();
  for (const line of lines.values()) {
    const { socket, wire } = line;
    if (isClogged(line) || (wire.bytesRead === line.heard && now > line.loadingUntil)) {
      socket.terminate();
      continue;
    }
    line.heard = wire.bytesRead;
    // With compression off, ws writes each frame whole, so this cannot land inside one.
    if (socket.readyState === socket.OPEN) wire.write(line.wantsBeats ? beatFrames : pingFrame);
  }
}

/** Colyseus's transport with our heartbeat, which closes a silent socket within two beats. */
export class Transport extends WebSocketTransport {
  constructor(server: Server) {
    super({ server, maxPayload, pingInterval: 0, perMessageDeflate: false });
    this.wss.prependListener('connection', (socket: WebSocket, { socket: wire }: IncomingMessage) => {
      lines.set(socket, { socket, wire, heard: 0, wantsBeats: false, loadingUntil: 0 });
      socket.once('close', () => lines.delete(socket));
    });
    // Answers that arrived while this process was busy are read first, and each ping gets a whole beat.
    const timer = setTimeout(
      () =>
        setImmediate(() => {
          beatAll();
          timer.refresh();
        }),
      beatMs,
    ).unref();
    server.once('close', () => clearTimeout(timer));
  }
}
