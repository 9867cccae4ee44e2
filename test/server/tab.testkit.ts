import { ScreenReader } from '@cantina/shared/protocol/screen.ts';
import type { Ack } from '@cantina/shared/protocol/messages.ts';
import { Client, Protocol, Room } from 'colyseus.js';
import type { Party, Person } from './party.testkit.ts';

// colyseus.js has no hook for raw frames, and the first ones arrive before it hands the room over.
const received = new WeakMap<Room, Buffer[]>();
const receive = Room.prototype['onMessageCallback'];
Room.prototype['onMessageCallback'] = function (this: Room, event: MessageEvent) {
  if (!received.has(this)) received.set(this, []);
  received.get(this)!.push(Buffer.from(new Uint8Array(event.data)));
  receive.call(this, event);
};

export const isPatch = (frame: Buffer) => frame[0] === Protocol.ROOM_STATE_PATCH;
const isPong = (frame: Buffer) => frame.length === 6 && frame.includes('pong');

let intents = 0;

/** A browser tab: a real colyseus.js client on a real socket. */
export class Tab {
  /** Gives the close code. */
  readonly closed: Promise<number>;
  private readonly acks: ((ack: Ack) => void)[] = [];
  private readonly pongs: (() => void)[] = [];

  private constructor(
    readonly person: Person,
    readonly room: Room,
  ) {
    this.closed = new Promise((resolve) => room.onLeave(resolve));
    room.onMessage('ack', (ack) => this.acks.shift()?.(ack));
    room.onMessage('pong', () => this.pongs.shift()?.());
  }

  static async open(party: Party, person: Person): Promise<Tab> {
    const reservation = await party.post(person, '/socket');
    const tab = new Tab(person, await new Client(party.url).consumeSeatReservation(reservation));
    await tab.settle();
    return tab;
  }

  /** Every frame so far, but for the answers to `settle`. */
  get frames(): Buffer[] {
    return received.get(this.room)!.filter((frame) => !isPong(frame));
  }

  get lastFrame(): Buffer {
    return received.get(this.room)!.at(-1)!;
  }

  get wire(): string {
    return Buffer.concat(this.frames).toString();
  }

  get online(): string[] {
    return this.room.state.online.split(' ').sort();
  }

  get view(): any {
    return new ScreenReader().view(this.room.state, this.room.state.seats.get(this.person.seat));
  }

  get feed(): any[] {
    return new ScreenReader().items(this.room.state, this.room.state.seats.get(this.person.seat));
  }

  /** Resolves once all that the server had sent to this tab has arrived. */
  async settle(): Promise<void> {
    const pong = new Promise<void>((resolve) => this.pongs.push(resolve));
    this.room.send('ping');
    await Promise.race([pong, this.closed]);
  }

  /** The next acknowledgement, whatever it answers. */
  ack(): Promise<Ack> {
    const lost = this.closed.then((code) => ({ id: null, error: { code: 'closed', message: `${code}` } }));
    return Promise.race([new Promise<Ack>((resolve) => this.acks.push(resolve)), lost]);
  }

  message(type: string | number, message: unknown): Promise<Ack> {
    this.room.send(type, message);
    return this.ack();
  }

  send(intent: unknown, id = `socket-${++intents}`): Promise<Ack> {
    return this.message('intent', { id, intent });
  }

  async act(intent: unknown): Promise<void> {
    const { error } = await this.send(intent);
    if (error) throw new Error(`${JSON.stringify(intent)}: ${error.code} ${error.message}`);
  }

  /** Without `politely`, the link just drops. */
  async leave(politely = true): Promise<void> {
    void this.room.leave(politely);
    await this.closed;
  }
}
