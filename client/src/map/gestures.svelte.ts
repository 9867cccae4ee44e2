import { drop, type ById, type Id } from '@cantina/shared/engine/records.ts';
import type { Point } from '@cantina/shared/map/point.ts';
import type { SeenGesture } from '@cantina/shared/map/schemas.ts';
import type { Live } from '../connection/live.svelte.ts';

const everyMs = 50;
const pingMs = 2500;
/** A drag whose owner has gone quiet or offline falls back after this long. */
const staleMs = 4000;

/** What the others are doing with their hands, and our way to show them ours. None of it is logged. */
export class Gestures {
  drags = $state.raw<ById<Point>>({});
  /** By seat. */
  pings = $state.raw<ById<Point>>({});
  private readonly timers: Record<string, ReturnType<typeof setTimeout>> = {};
  private sentAt = 0;

  constructor(private readonly live: Live | undefined) {}

  /** Returns the way to stop. */
  listen(): () => void {
    const stop = this.live?.onGesture((gesture) => this.show(gesture));
    return () => {
      stop?.();
      Object.values(this.timers).forEach(clearTimeout);
    };
  }

  private after(name: string, ms: number, work: () => void): void {
    clearTimeout(this.timers[name]);
    this.timers[name] = setTimeout(work, ms);
  }

  private show(gesture: SeenGesture): void {
    if (gesture.type === 'ping') {
      const { seat, at } = gesture;
      this.pings = { ...this.pings, [seat]: at };
      return this.after(seat, pingMs, () => (this.pings = drop(this.pings, seat)));
    }
    const { figure, at } = gesture;
    if (at) this.drags = { ...this.drags, [figure]: at };
    this.after(figure, at ? staleMs : 0, () => (this.drags = drop(this.drags, figure)));
  }

  /** Sends at most one place every 50 ms, and always the last. */
  drag(figure: Id, at: Point | null): void {
    this.after('sending', Math.max(0, this.sentAt + everyMs - performance.now()), () => {
      this.sentAt = performance.now();
      this.live?.gesture({ type: 'drag', figure, at });
    });
  }

  ping(at: Point): void {
    this.show({ type: 'ping', at, seat: this.live?.held.seat ?? '' });
    this.live?.gesture({ type: 'ping', at });
  }
}
