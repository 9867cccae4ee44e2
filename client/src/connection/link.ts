import { Client, type Room, type SeatReservation } from 'colyseus.js';
import type { FeedItem } from '@cantina/shared/engine/line.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import type { Gesture, SeenGesture } from '@cantina/shared/protocol/gestures.ts';
import { beatMs, type Ack } from '@cantina/shared/protocol/messages.ts';
import { ScreenReader, type Received } from '@cantina/shared/protocol/screen.ts';
import type { Cheer, SeenCheer } from '@cantina/shared/table/cheers.ts';
import { ownAddress, type Api } from './api.ts';
import type { Outbox } from './outbox.ts';
import { reloadFor } from './upgrade.ts';

export type LinkState =
  | { readonly is: 'connecting' | 'live' | 'offline' | 'knocking' }
  | { readonly is: 'ended'; readonly code: string; readonly message: string };

export interface Synced {
  readonly view: unknown;
  readonly tail: FeedItem[];
  readonly online: Id[];
}

interface RoomState extends Received {
  readonly online?: string;
  readonly seats?: Map<Id, Received>;
}

const finalCodes = ['bad-key', 'removed', 'no-table', 'not-allowed', 'damaged-table', 'newer-format'];
const answerMs = 5000;
const connectMs = 15_000;

/** One seat's socket, kept up for as long as the seat exists. */
export class Link {
  /** Counts attempts, so that anything left over from an earlier one is ignored. */
  private attempt = 0;
  private failures = 0;
  /** Sockets that opened and never got the table. On a slow line a large one may just need longer. */
  private slowStarts = 0;
  private room: Room<RoomState> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listening = new AbortController();
  private readonly screen = new ScreenReader();

  constructor(
    private readonly api: Api,
    private readonly seat: Id,
    private readonly outbox: Outbox,
    private readonly events: {
      state(state: LinkState): void;
      synced(synced: Synced): void;
      gesture(seen: SeenGesture): void;
      cheer(seen: SeenCheer): void;
    },
  ) {
    // A phone that slept may think that its dead socket is still open.
    const check = (): void => (document.hidden ? undefined : this.room ? this.ping() : void this.connect());
    const { signal } = this.listening;
    document.addEventListener('visibilitychange', check, { signal });
    addEventListener('online', check, { signal });
    void this.connect();
  }

  close(): void {
    this.listening.abort();
    this.hangUp();
  }

  cheer(cheer: Cheer): void {
    this.room?.send('cheer', { cheer });
  }

  gesture(gesture: Gesture): void {
    this.room?.send('gesture', gesture);
  }

  /** Only one thing is ever due: the next try, or giving up on the server. */
  private after(ms: number, work: () => unknown): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, ms);
  }

  private hangUp(): void {
    this.attempt++;
    clearTimeout(this.timer);
    this.outbox.connect();
    this.room?.removeAllListeners();
    this.room?.connection.close();
    this.room = undefined;
  }

  private fail(error?: unknown): void {
    const code = error instanceof Refusal ? error.code : '';
    if (error instanceof Refusal && finalCodes.includes(code)) {
      this.close();
      return this.events.state({ is: 'ended', code, message: error.message });
    }
    this.hangUp();
    this.events.state({ is: code === 'waiting' ? 'knocking' : 'offline' });
    this.after(Math.min(2000, 100 * 2 ** this.failures++) * (0.75 + Math.random() / 2), () => this.connect());
  }

  private ping(): void {
    this.room?.send('ping', { beats: true });
    this.after(answerMs, () => this.fail());
  }

  private async connect(): Promise<void> {
    this.hangUp();
    const { attempt } = this;
    this.after(connectMs, () => this.fail());
    try {
      const reservation = await this.api.post<SeatReservation & { app: string | null }>('/socket');
      if (attempt !== this.attempt || reloadFor(reservation.app)) return;
      const room = await new Client(ownAddress()).consumeSeatReservation<RoomState>(reservation);
      if (attempt === this.attempt) this.listen(room);
      else room.connection.close();
    } catch (error) {
      if (attempt === this.attempt) this.fail(error);
    }
  }

  private listen(room: Room<RoomState>): void {
    this.room = room;
    let live = false;
    this.after(connectMs * 2 ** Math.min(3, this.slowStarts), () => {
      this.slowStarts++;
      this.fail();
    });
    room.onLeave(() => this.fail());
    const heard = (): void => this.after(2 * beatMs, () => this.fail());
    room.onMessage('pong', heard);
    room.onMessage('beat', heard);
    room.onMessage('ack', (ack: Ack) => this.outbox.acknowledge(ack));
    room.onMessage('cheer', this.events.cheer);
    room.onMessage('gesture', this.events.gesture);
    room.onStateChange((state) => {
      const own = state.seats?.get(this.seat);
      if (!own) return;
      const [view, tail] = [this.screen.view(state, own), this.screen.items(state, own)];
      this.events.synced({ view, tail, online: state.online?.split(' ') ?? [] });
      if (live) return;
      live = true;
      this.failures = this.slowStarts = 0;
      this.events.state({ is: 'live' });
      this.ping();
      this.outbox.connect((envelope) => room.send('intent', envelope));
    });
  }
}
