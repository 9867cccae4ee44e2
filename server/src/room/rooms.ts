import type { Server as HttpServer } from 'node:http';
import { matchMaker, Server, type IRoomCache } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import type { Sender } from '../table/live-table.ts';
import type { Tables } from '../table/tables.ts';
import { TableRoom, type RoomOptions } from './table-room.ts';

/** Far above the limit for an intent, so that an oversized one gets a refusal and not a closed socket. */
const maxPayload = 2 * 1024 * 1024;

/** A socket that has gone silent is closed within three of these intervals. */
const heartbeat = { pingInterval: 3000, pingMaxRetries: 2 };

/** Colyseus prints a stack for each dropped phone and expired reservation. Our own faults go to `report`. */
const silent = Object.fromEntries(
  ['debug', 'error', 'info', 'trace', 'warn'].map((level) => [level, () => undefined]),
);

/** What colyseus.js needs for `consumeSeatReservation`. */
export interface Reservation {
  readonly sessionId: string;
  readonly room: { readonly name: string; readonly roomId: string; readonly processId: string };
}

/** One Colyseus room for each table that someone is at. */
export class Rooms {
  private readonly colyseus: Server;
  private readonly open = new Map<Id, Promise<IRoomCache>>();

  constructor(
    http: HttpServer,
    private readonly tables: Tables,
  ) {
    const transport = new WebSocketTransport({ server: http, maxPayload, ...heartbeat });
    this.colyseus = new Server({ transport, greet: false, gracefullyShutdown: false, logger: silent });
    this.colyseus.define('table', TableRoom);
    // Colyseus's own matchmaking routes would let anyone open rooms. Seats come only from `reserve`.
    http.removeAllListeners('request');
  }

  listen(port: number, host: string | undefined): Promise<unknown> {
    return this.colyseus.listen(port, host);
  }

  /** Racing joins share one creation, or Colyseus would make twin rooms. */
  private roomFor(table: Id): Promise<IRoomCache> {
    const known = this.open.get(table);
    if (known) return known;
    const disposed = (): void => {
      if (this.open.get(table) === room) this.open.delete(table);
    };
    const options: RoomOptions = { open: () => ({ tables: this.tables, table, disposed }) };
    const room = matchMaker.createRoom('table', options);
    room.catch(disposed);
    this.open.set(table, room);
    return room;
  }

  async reserve(table: Id, sender: Sender): Promise<Reservation> {
    try {
      const { sessionId, room } = await matchMaker.reserveSeatFor(await this.roomFor(table), {}, sender);
      return { sessionId, room: { name: room.name, roomId: room.roomId, processId: room.processId } };
    } catch {
      return refuse('busy', 'The table is busy or has too many tabs open. Try again in a moment.');
    }
  }

  close(): Promise<void> {
    return this.colyseus.gracefullyShutdown(false);
  }
}
