import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import { getMessageBytes, Protocol, type Client } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import { beatMs } from '@cantina/shared/protocol/messages.ts';

/** Far above the limit for an intent, so that an oversized one gets a refusal and not a closed socket. */
const maxPayload = 2 * 1024 * 1024;

const beat = Buffer.from(getMessageBytes.raw(Protocol.ROOM_DATA, 'beat'));

export interface Line {
  readonly socket: WebSocket;
  readonly wire: Socket;
  /** Bytes read as of the last beat. */
  heard: number;
  /** A page cannot see WebSocket pings, so it asks for a message with each. */
  wantsBeats: boolean;
}

const lines = new Map<object, Line>();

export function lineOf(client: Client): Line | undefined {
  return lines.get(client.ref);
}

export function openSockets(): number {
  return lines.size;
}

/** One write and one read for each socket, all in a burst, is nearly all that an idle table costs. */
function beatAll(): void {
  for (const line of lines.values()) {
    const { socket, wire } = line;
    if (wire.bytesRead === line.heard) {
      socket.terminate();
      continue;
    }
    line.heard = wire.bytesRead;
    wire.cork();
    socket.ping();
    if (line.wantsBeats) socket.send(beat);
    wire.uncork();
  }
}

/** Colyseus's transport with our heartbeat, which closes a silent socket within two beats. */
export class Transport extends WebSocketTransport {
  constructor(server: Server) {
    super({ server, maxPayload, pingInterval: 0 });
    this.wss.prependListener('connection', (socket: WebSocket, { socket: wire }: IncomingMessage) => {
      lines.set(socket, { socket, wire, heard: 0, wantsBeats: false });
      socket.once('close', () => lines.delete(socket));
    });
    // Answers that arrived while this process was busy are read first.
    const timer = setInterval(() => setImmediate(beatAll), beatMs).unref();
    server.once('close', () => clearInterval(timer));
  }
}
