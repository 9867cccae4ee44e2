import type { Id } from '@cantina/shared/engine/records.ts';

/** Who is at a table: those with a socket, and scripts that have lately used their key. After a restart, everyone starts afresh. */
export class Presence {
  private readonly loaded = Date.now();
  private readonly seen = new Map<Id, number>();
  private connected: readonly Id[] = [];

  heardFrom(seat: Id): void {
    this.seen.set(seat, Date.now());
  }

  connect(seats: readonly Id[]): void {
    for (const seat of this.connected) this.heardFrom(seat);
    this.connected = seats;
  }

  /** In milliseconds. */
  unheardFor(seat: Id): number {
    return this.connected.includes(seat) ? 0 : Date.now() - (this.seen.get(seat) ?? this.loaded);
  }
}
