import { Outbox, type Letter } from '@cantina/client/connection/outbox.ts';
import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { FeedItem } from '@cantina/shared/engine/line.ts';
import { ScreenReader } from '@cantina/shared/protocol/screen.ts';
import type { State } from '@cantina/shared/table/state.ts';
import type { Clock } from './clock.testkit.ts';
import { Wire, type Host, type Listener } from './host.testkit.ts';

/** One tab, with the real outbox. Tabs of one browser are given the same `shelf`. */
export class Browser {
  viewer: Viewer | undefined;

  unsent = 0;
  private outbox!: Outbox;
  private wire: Wire | undefined;
  private readonly maps = [0, 1, 2, 3].map(() => new Map<string, string>());
  private readonly common = { leaves: this.maps[0]!, feed: this.maps[1]! };
  private readonly own = { leaves: this.maps[2]!, feed: this.maps[3]! };
  private readonly reader = new ScreenReader();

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
    return this.reader.view(this.common, this.own) as State;
  }

  get feed(): FeedItem[] {
    return this.reader.items(this.common, this.own);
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
      patch: ({ viewer, slots }) => {
        if (first) this.maps.forEach((map) => map.clear());
        for (const [map, slot, json] of slots) this.maps[map]!.set(slot, json);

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
