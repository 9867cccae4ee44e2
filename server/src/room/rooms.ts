import type { Server as HttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, Server, type IRoomCache } from '@colyseus/core';
import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import type { Rate } from '../rate.ts';
import type { Sender } from '../table/live-table.ts';
import type { Tables } from '../table/tables.ts';
import { removeMatchmakingRoutes, unlistProcess } from './internals.ts';
import type { Redis } from './redis.ts';
import { TableRoom, type RoomOptions } from './table-room.ts';
import { Transport } from './transport.ts';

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
    private readonly redis: Redis | undefined,
  ) {
    this.colyseus = new Server({
      transport: new Transport(http),
      ...(redis && { presence: redis.presence, driver: redis.driver }),
      // Only a table's owner is asked for a seat at it, so its room is always here.
      selectProcessIdToCreateRoom: async () => this.processName,
      greet: false,
      gracefullyShutdown: false,
      logger: silent,
    });
    this.colyseus.define('table', TableRoom);
    removeMatchmakingRoutes(http);
  }

  get processName(): string {
    return matchMaker.processId;
  }

  get isReady(): boolean {
    return this.redis?.isReady() ?? true;
  }

  /** Makes the limits for each address count across all processes. */
  async shareRates(rates: Record<string, Rate>): Promise<void> {
    const presence = this.redis?.presence;
    if (!presence) return;
    for (const [kind, rate] of Object.entries(rates)) {
      rate.onTake = (name) => void presence.publish(`rate:${kind}`, [this.processName, name]);
      await presence.subscribe(
        `rate:${kind}`,
        ([from, name]: [string, string]) => from === this.processName || rate.charge(name),
      );
    }
  }

  forget(processName: string): void {
    unlistProcess(processName);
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

  async close(): Promise<void> {
    // Colyseus would wait for ever to say goodbye to a Redis that is away.
    await Promise.race([this.colyseus.gracefullyShutdown(false), sleep(3000, undefined, { ref: false })]);
  }
}
