import { limits } from '@cantina/shared/engine/limits.ts';
import { drop, type ById, type Id } from '@cantina/shared/engine/records.ts';
import type { Point } from '@cantina/shared/map/point.ts';
import type { Gesture, SeenGesture } from '@cantina/shared/protocol/gestures.ts';
import type { Ink } from '@cantina/shared/table/pictures/sheet.ts';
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
  /** Strokes that are still being drawn, by seat. */
  inks = $state.raw<ById<Ink>>({});
  private readonly timers: Record<string, ReturnType<typeof setTimeout>> = {};
  private sentAt = 0;

  /** How much of the stroke in hand has been sent. */
  private inked = 0;
  private readonly where: { sheet?: true };

  constructor(
    private readonly live: Live | undefined,
    on: 'map' | 'sheet' = 'map',
  ) {
    this.where = on === 'sheet' ? { sheet: true } : {};
  }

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
    if (gesture.sheet !== this.where.sheet) return undefined;
    if (gesture.type === 'ink') {
      const { seat, colour, nib, fresh, points } = gesture;
      const before = (!fresh && this.inks[seat]?.points) || [];
      if (points)
        this.inks = {
          ...this.inks,
          [seat]: { colour, nib, points: [...before, ...points].slice(-2 * limits.strokePoints) },
        };
      return this.after(`ink ${seat}`, points ? staleMs : 0, () => (this.inks = drop(this.inks, seat)));
    }
    if (gesture.type === 'ping') {
      const { seat, at } = gesture;
      this.pings = { ...this.pings, [seat]: at };
      return this.after(seat, pingMs, () => (this.pings = drop(this.pings, seat)));
    }
    const { figure, at } = gesture;
    if (at) this.drags = { ...this.drags, [figure]: at };
    this.after(figure, at ? staleMs : 0, () => (this.drags = drop(this.drags, figure)));
  }

  /** Sends at most one every 50 ms, and always the last. */
  private soon(make: () => Gesture): void {
    this.after('sending', Math.max(0, this.sentAt + everyMs - performance.now()), () => {
      this.sentAt = performance.now();
      this.live?.gesture(make());
    });
  }

  drag(figure: Id, at: Point | null): void {
    this.soon(() => ({ type: 'drag', figure, at, ...this.where }));
  }

  /** Give it the whole stroke so far, and one with no points once that is logged. */
  ink({ colour, nib, points }: Ink): void {
    if (points.length <= 2) this.inked = 0;
    this.soon(() => {
      const [fresh, more] = [this.inked === 0, points.slice(this.inked).slice(-2 * limits.inkPoints)];
      this.inked = points.length;
      return { type: 'ink', sheet: true, colour, nib, fresh, points: more.length > 0 ? more : null };
    });
  }

  ping(at: Point): void {
    const ping = { type: 'ping', at, ...this.where } as const;
    this.show({ ...ping, seat: this.live?.held.seat ?? '' });
    this.live?.gesture(ping);
  }
}
