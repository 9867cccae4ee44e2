import { Outbox, type Letter } from '@cantina/client/connection/outbox.ts';
import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { FeedItem } from '@cantina/shared/engine/line.ts';
import { assemble, Parsed, type Piece } from '@cantina/shared/protocol/leaves.ts';
import { feedPageSize } from '@cantina/shared/protocol/messages.ts';
import type { State } from '@cantina/shared/table/state.ts';
import type { Clock } from './clock.testkit.ts';
import { Wire, type Host, type Listener } from './host.testkit.ts';

/** One tab, with the real outbox. Tabs of one browser are given the same `shelf`. */
export class Browser {
  viewer: Viewer | undefined;
  feed: FeedItem[] = [];
  unsent = 0;
  private outbox!: Outbox;
  private wire: Wire | undefined;
  private readonly slots = new Map<string, string>();
  private readonly parsed = new Parsed<Piece>();

  constructor(
    private readonly clock: Clock,
    private readonly host: () => Host,
    readonly seat: string,
    readonly shelf: Map<string, Letter>,
    private readonly inspector: Pick<Listener, 'sent' | 'refused'>,
  ) {
    this.reload();
  }

  get view(): State {
    return assemble(this.parsed.all(this.slots.values())) as State;
  }

  get live(): boolean {
    return this.viewer !== undefined && this.wire?.open === true;
  }

  post(intent: Intent): Promise<boolean> {
    return this.outbox.post(intent);
  }

  reload(): void {
    const { shelf } = this;
    this.outbox?.connect();
    this.outbox = new Outbox(
      {
        all: () => [...shelf.values()],
        put: (letter) => shelf.set(letter.id, letter),
        remove: (id) => shelf.delete(id),
      },
      { changed: (unsent) => (this.unsent = unsent), refused: () => undefined },
      this.clock,
    );
    this.connect();
  }

  private connect(): void {
    const old = this.wire;
    let first = true;
    const wire: Wire = new Wire(this.clock, {
      ...this.inspector,
      ack: (ack) => this.outbox.acknowledge(ack),
      closed: () => wire === this.wire && this.connect(),
      patch: ({ viewer, slots, items }) => {
        if (first) this.slots.clear();
        for (const [slot, json] of slots) this.slots.set(slot, json);
        this.feed = [...(first ? [] : this.feed), ...items].slice(-feedPageSize);
        this.viewer = viewer;
        if (first) this.outbox.connect(send);
        first = false;
      },
    });
    this.wire = wire;
    old?.cut();
    this.outbox.connect();
    const send = this.host().join(this.seat, wire);
  }
}
