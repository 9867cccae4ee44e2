import { History } from '@cantina/server/log/history.ts';
import { LiveTable } from '@cantina/server/table/live-table.ts';
import { firstUpdate, isGone, nextUpdates, type SeatUpdate } from '@cantina/server/table/projector.ts';
import { onlooker, type Viewer } from '@cantina/shared/engine/audience.ts';
import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { FeedItem } from '@cantina/shared/engine/line.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';

import { retryCodes, type Ack, type Envelope } from '@cantina/shared/protocol/messages.ts';
import { LayerWriter } from '@cantina/shared/protocol/screen.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { viewerOf } from '@cantina/shared/table/state.ts';
import { findSeat } from '@cantina/shared/table/guards.ts';
import type { Clock } from './clock.testkit.ts';
import type { Disk } from './disk.testkit.ts';

export interface Patch {
  readonly viewer: Viewer;
  /** Maps 0 and 1 are the common layer's leaves and feed, and 2 and 3 the seat's own. */
  readonly slots: [map: number, slot: string, json: string][];
  readonly items: readonly FeedItem[];
}

export interface Listener {
  /** As it leaves the server, whether or not it arrives. */
  sent(patch: Patch): void;
  patch(patch: Patch): void;
  ack(ack: Ack): void;
  /** As the server decides it, whether or not the answer arrives. */
  refused(intent: Intent): void;
  closed(): void;
}

/** A socket: in order each way, with any delay, until it breaks and loses all that was on its way. */
export class Wire {
  open = true;
  private readonly last = { up: 0, down: 0 };
  private readonly slots: Patch['slots'] = [];
  private readonly common = new LayerWriter(this.layer(0));
  private readonly own = new LayerWriter(this.layer(2), this.common);

  constructor(
    private readonly clock: Clock,
    readonly client: Listener,
  ) {}

  carry(way: 'up' | 'down', deliver: () => unknown): void {
    const { clock } = this;
    if (clock.strikes(400)) this.cut();
    this.last[way] = Math.max(this.last[way], clock.now() + clock.delay());
    clock.after(this.last[way] - clock.now(), () => this.open && deliver());
  }

  private layer(first: number) {
    const map = (number: number) => ({
      set: (slot: string, json: string) => this.slots.push([number, slot, json]),
    });
    return { leaves: map(first), feed: map(first + 1) };
  }

  show(common: SeatUpdate | undefined, own: SeatUpdate): void {
    if (common) this.common.show(common);
    this.own.show(own);
    const { viewer, items } = own;
    const patch = { viewer, slots: this.slots.splice(0), items };
    this.client.sent(patch);
    this.carry('down', () => this.client.patch(patch));
  }

  cut(): void {
    if (this.open) this.clock.after(this.clock.random(2000), () => this.client.closed());
    this.open = false;
  }
}

/** One run of the server: the real queue and projector, with wires in place of Colyseus. */
export class Host {
  private alive = true;
  private readonly wires = new Map<Wire, Viewer | undefined>();
  private readonly table: Promise<LiveTable>;

  constructor(
    private readonly clock: Clock,
    disk: Disk,
    rules: Ruleset,
  ) {
    const store = disk.open(() => this.alive);
    const history = new History(store, 'table', rules);
    const head = disk.log.entries.length;
    this.table = history.stateAt(head).then((state) => {
      const table = new LiveTable(store, history, head, state, clock);
      table.listeners.add({
        closed: () => clock.fail(new Error('an entry could not be shown')),
        committed: async (stored, step) => {
          for (const [wire, viewer] of this.wires) {
            if (viewer && isGone(viewer, step)) wire.cut();
            const [common, own] = wire.open && viewer ? await nextUpdates(table, [viewer], stored, step) : [];
            if (own) wire.show(common, own);
            if (!wire.open) this.wires.delete(wire);
          }
        },
      });
      return table;
    });
  }

  crash(): void {
    this.alive = false;
    for (const wire of this.wires.keys()) wire.cut();
  }

  /** Gives the way to send an envelope up the new wire. */
  join(seat: string, wire: Wire): (envelope: Envelope) => void {
    this.wires.set(wire, undefined);
    if (!this.alive) wire.cut();
    wire.carry('up', async () => {
      const table = await this.table;
      const welcome = async () => {
        const update = await firstUpdate(table, viewerOf(findSeat(table.state.table, seat)));
        const common = await firstUpdate(table, onlooker);
        this.wires.set(wire, update.viewer);
        wire.show(common, update);
      };
      await table
        .inTurn(welcome)
        .catch((error) => (error instanceof Refusal ? wire.cut() : this.clock.fail(error)));
    });
    return ({ id, intent }) => {
      for (let copies = this.clock.strikes(20) ? 2 : 1; copies > 0; copies--) {
        wire.carry('up', async () => {
          const error = await (
            await this.table
          )
            .submit({ seat, key: seat }, id, intent)
            .catch((error) => error);
          if (error && !(error instanceof Refusal)) this.clock.fail(error);
          if (error && !retryCodes.includes(error.code)) wire.client.refused(intent);
          wire.carry('down', () => wire.client.ack({ id, ...(error && { error }) }));
        });
      }
    };
  }
}
