import { ClientState, Room, type Client } from '@colyseus/core';
import { onlooker } from '@cantina/shared/engine/audience.ts';
import { isRecord, type Id } from '@cantina/shared/engine/records.ts';
import { refuse, Refusal } from '@cantina/shared/engine/refusal.ts';
import type { Ack } from '@cantina/shared/protocol/messages.ts';
import { LayerWriter } from '@cantina/shared/protocol/screen.ts';
import type { Step } from '@cantina/shared/table/fold.ts';
import { viewerOf } from '@cantina/shared/table/state.ts';
import { findSeat } from '@cantina/shared/table/guards.ts';
import { giveWay } from '../give-way.ts';
import type { Stored } from '../log/store.ts';
import { problemOf, report } from '../report.ts';
import { Companions } from '../table/companions.ts';
import { idOf } from '../table/envelope.ts';
import { hashKey } from '../table/keys.ts';
import type { Listener, LiveTable, Sender } from '../table/live-table.ts';
import { firstUpdate, isGone, nextUpdates } from '../table/projector.ts';
import type { Tables } from '../table/tables.ts';
import { Cheers, isOversizeCheer } from './cheers.ts';
import { Gestures, isOversizeGesture } from './gestures.ts';
import { addWithoutPatch, filterFrames, filterSending, isMessage, ViewSerializer } from './internals.ts';
import { RoomState, Screen } from './screen.ts';
import { allowFor, isClogged, lineOf } from './transport.ts';

/** Tells a client to connect afresh. It learns why, if there is a reason, when it asks for its seat. */
const comeBack = 4100;

export interface RoomOptions {
  /** A function, because Colyseus deep-copies plain options. */
  readonly open: () => { tables: Tables; table: Id; disposed: () => void };
}

/** Those whose key has been signed out. */
const dismissed = new WeakSet<Client>();

function guardSending(client: Client): void {
  const line = lineOf(client);
  if (!line) return;
  filterSending(client, (bytes) => {
    if (dismissed.has(client)) return false;
    if (isClogged(line)) {
      line.socket.terminate();
      return false;
    }
    allowFor(line, bytes);
    return true;
  });
}

const expected = ['intent', 'ping', 'gesture', 'cheer'].map(isMessage);

export class TableRoom extends Room<RoomState> implements Listener {
  override state = new RoomState();
  override maxClients = 200;
  private tables!: Tables;
  private table!: LiveTable;
  private companions!: Companions;
  private release: (() => void) | undefined;
  /** Sends newcomers to a new room. */
  private unlist: (() => void) | undefined;
  /** The common layer is filled at the first join. */
  private showing = false;
  private readonly gestures = new Gestures();
  private readonly cheers = new Cheers();
  private readonly common = new LayerWriter(this.state);
  private readonly screens = new Map<Id, Screen>();

  override setSerializer(): void {
    super.setSerializer(new ViewSerializer());
  }

  override async onCreate(options: RoomOptions): Promise<void> {
    const { tables, table: id, disposed } = options.open();
    // Patches go out with each commit, not on a tick.
    this.setPatchRate(null);
    filterFrames(this, (client, frame) => this.takes(client, frame));
    const { table, release } = await tables.borrow(id);
    [this.tables, this.table, this.companions] = [tables, table, new Companions(table)];
    [this.release, this.unlist] = [release, disposed];
    table.listeners.add(this);

    this.onMessage('intent', (client, message: unknown) =>
      this.answer(client, message, () => this.tables.submit(table, client.auth, message)),
    );
    this.onMessage('ping', (client, message: unknown) => {
      const line = lineOf(client);
      if (line && isRecord(message) && message.beats === true) line.wantsBeats = true;
      client.send('pong');
    });
    this.onMessage('gesture', (client, message: unknown) => {
      const seen = this.gestures.admit(table, client.auth.seat, message);
      if (seen) this.relay('gesture', seen, client);
    });
    this.onMessage('cheer', (client, message: unknown) => {
      const seen = this.cheers.admit(table.state.table, client.auth.seat, message);
      if (seen) this.relay('cheer', seen);
    });
  }

  private relay(type: string, message: object, except?: Client): void {
    for (const other of this.clients)
      if (other !== except && other.view && other.state === ClientState.JOINED) other.send(type, message);
  }

  private takes(client: Client, frame: Uint8Array): boolean {
    // One that has been sent away may ignore that, and go on sending until its socket closes.
    if (dismissed.has(client) || isOversizeGesture(frame) || isOversizeCheer(frame)) return false;
    if (expected.some((matches) => matches(frame))) return true;
    void this.answer(client, undefined, () =>
      refuse('malformed', 'The only messages are “intent”, “gesture”, “cheer” and “ping”.'),
    );
    return false;
  }

  private async answer(client: Client, message: unknown, work: () => Promise<void>): Promise<void> {
    const id = idOf(message);
    let ack: Ack = { id };
    try {
      await work();
    } catch (error) {
      ack = { id, error: problemOf(error) };
    }
    client.send('ack', ack);
  }

  override async onJoin(client: Client, _: unknown, { seat, key }: Sender): Promise<void> {
    guardSending(client);
    await this.table.inTurn(async () => {
      // Many may be joining at once, and other tables must get a turn between them.
      await giveWay();
      // It may have been signed out since it was given its reservation.
      await this.tables.viewerFor(this.table, key);
      if (!this.showing) this.common.show(await firstUpdate(this.table, onlooker));
      this.showing = true;
      const screen = this.screens.get(seat) ?? (await this.openScreen(seat));
      client.view = screen.view;
      this.showWhoIsOnline();
    });
    this.companions.wake();
  }

  private async openScreen(seat: Id): Promise<Screen> {
    const update = await firstUpdate(this.table, viewerOf(findSeat(this.table.state.table, seat)));
    const screen = new Screen(update.viewer, this.common);
    this.state.seats.set(seat, screen.state);
    screen.writer.show(update);
    addWithoutPatch(screen.view, screen.state);
    this.screens.set(seat, screen);
    return screen;
  }

  override async onLeave(): Promise<void> {
    await this.table.inTurn(() => this.showWhoIsOnline()).catch(() => undefined);
  }

  private tabsOf(screen: Screen): Client[] {
    return this.clients.filter((client) => client.view === screen.view);
  }

  private closeScreen(seat: Id, screen: Screen): void {
    this.screens.delete(seat);
    this.state.seats.delete(seat);
    for (const client of this.tabsOf(screen)) {
      client.view = undefined;
      client.leave(comeBack);
    }
  }

  private showWhoIsOnline(): void {
    for (const [seat, screen] of this.screens)
      if (this.tabsOf(screen).length === 0) this.closeScreen(seat, screen);
    this.table.presence.connect([...this.screens.keys()]);
    this.state.online = [...this.screens.keys()].join(' ');
    this.broadcastPatch();
  }

  async committed(stored: Stored, step: Step): Promise<void> {
    if (!this.showing) return;
    for (const [seat, screen] of this.screens)
      if (isGone(screen.viewer, step)) this.closeScreen(seat, screen);
    const screens = [...this.screens.values()];
    const viewers = screens.map(({ viewer }) => viewer);
    const writers = [this.common, ...screens.map(({ writer }) => writer)];
    // All the layers change with no wait between, so a joining tab never gets one without the other.
    const updates = await nextUpdates(this.table, viewers, stored, step);
    updates.forEach((update, index) => update && writers[index]?.show(update));
    this.broadcastPatch();
    this.companions.heard(step);
  }

  signedOut(hashes: readonly string[]): void {
    for (const client of this.clients.filter(({ auth }) => hashes.includes(hashKey(auth.key)))) {
      dismissed.add(client);
      client.view = undefined;
      client.leave(comeBack);
    }
  }

  closed(): void {
    // An unused reservation would keep this room for 15 seconds more.
    this.unlist?.();
    void this.disconnect(comeBack);
  }

  override onDispose(): void {
    if (!this.release) return;
    this.companions.stop();
    this.table.presence.connect([]);
    this.table.listeners.delete(this);
    this.unlist?.();
    this.release();
  }

  override onUncaughtException(error: Error, method: string): void {
    // A seat can be removed, or its table deleted, between its reservation and its join.
    if (!(error.cause instanceof Refusal)) report(`A room failed in ${method}`, error);
  }
}
