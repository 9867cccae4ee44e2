import type { Id } from '@cantina/shared/engine/records.ts';
import { between, distance, minus, plus, snapped, type Point } from '@cantina/shared/map/point.ts';
import type { Camera } from './camera.svelte.ts';
import type { Token } from './token.ts';

export interface Handlers {
  tokens(): readonly Token[];
  selected(): Token | undefined;
  /** Whether a drag draws a line, as for the ruler, and does not pan or carry. */
  stretches(): boolean;
  tap(at: Point, token: Token | undefined): void;
  carry(token: Id, at: Point | null): void;
  drop(token: Id, at: Point): Promise<unknown>;
  stretched(from: Point, to: Point): void;
}

/** Half of the smallest target that a finger can be asked to hit, in pixels. */
const fingertip = 22;
/** A press that wanders less than this many pixels is a tap. */
const wobble = 6;
/** One notch of a mouse wheel, in pixels. */
const notch = 100;
const arrows: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Turns a mouse, fingers and keys into taps, drags, lines, pans and pinches. */
export class Hands {
  carried = $state.raw<{ readonly token: Id; readonly at: Point }>();
  line = $state.raw<readonly [Point, Point]>();
  /** The keyboard's place on the table. */
  cursor = $state.raw<Point>();
  private fingers: Record<number, Point> = {};
  private press: { readonly pixel: Point; readonly token: Token | undefined; moved: boolean } | undefined;
  private anchor: Point | undefined;

  constructor(
    private readonly camera: Camera,
    private readonly on: Handlers,
  ) {}

  private pixelOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
    if (!(currentTarget instanceof Element)) return { x: 0, y: 0 };
    // The TV screen is magnified, so its pixels are not the pointer's.
    const { x, y, width } = currentTarget.getBoundingClientRect();
    return between({ x: 0, y: 0 }, { x: clientX - x, y: clientY - y }, this.camera.width / width);
  }

  private tokenAt(at: Point): Token | undefined {
    const reach = Math.max(0.7, fingertip / this.camera.scale);
    const gap = (token: Token): number => distance(token.at, at) + (token.faint && !token.movable ? 0.5 : 0);
    return this.on
      .tokens()
      .filter((token) => gap(token) <= reach)
      .sort((a, b) => gap(a) - gap(b))[0];
  }

  private carry(token: Id, at: Point): void {
    this.carried = { token, at };
    this.on.carry(token, at);
  }

  /** The figure stays where it was dropped until the table has answered, and then goes where the table says. */
  private async drop(): Promise<void> {
    const { carried } = this;
    if (carried) await this.on.drop(carried.token, carried.at);
    if (this.carried === carried) this.letGo();
  }

  letGo(): void {
    if (this.carried) this.on.carry(this.carried.token, null);
    this.carried = this.line = this.press = this.anchor = undefined;
  }

  down(event: PointerEvent): void {
    if (event.button > 0) return;
    const pixel = this.pixelOf(event);
    if (event.currentTarget instanceof Element) event.currentTarget.setPointerCapture(event.pointerId);
    this.fingers[event.pointerId] = pixel;
    this.cursor = undefined;
    this.letGo();
    if (Object.keys(this.fingers).length > 1) return;
    this.press = { pixel, token: this.tokenAt(this.camera.toTable(pixel)), moved: false };
  }

  move(event: PointerEvent): void {
    const { camera, press, fingers } = this;
    const last = fingers[event.pointerId];
    if (!last) return;
    // The button came up where we could not hear it, such as over another window.
    if (event.pointerType === 'mouse' && event.buttons === 0) return this.up(event);
    const pixel = (fingers[event.pointerId] = this.pixelOf(event));
    const other = Object.values(fingers).find((finger) => finger !== pixel);
    if (other) {
      camera.pan(between({ x: 0, y: 0 }, minus(pixel, last), 0.5));
      const spread = distance(pixel, other) / Math.max(1, distance(last, other));
      return camera.zoom(spread, camera.toTable(between(pixel, other, 0.5)));
    }
    if (!press || (!press.moved && distance(press.pixel, pixel) < wobble)) return;
    press.moved = true;
    const at = snapped(camera.toTable(pixel));
    if (this.on.stretches()) this.line = [snapped(camera.toTable(press.pixel)), at];
    else if (press.token?.movable) this.carry(press.token.id, at);
    else camera.pan(minus(pixel, last));
  }

  /** Only a real lift finishes what was begun. A pointer that is cancelled or lost puts everything back. */
  up(event: PointerEvent): void {
    if (!(event.pointerId in this.fingers)) return;
    const { press, line } = this;
    const { [event.pointerId]: _lifted, ...rest } = this.fingers;
    this.fingers = rest;
    this.press = undefined;
    if (!press) return;
    if (event.type !== 'pointerup') this.letGo();
    else if (!press.moved) this.on.tap(snapped(this.camera.toTable(press.pixel)), press.token);
    else if (line) this.on.stretched(...line);
    else void this.drop();
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    // A mouse sends one large step a notch, and a trackpad many small ones. Its pinch comes with Ctrl, and smaller still.
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : notch / 3);
    const notches = (event.ctrlKey ? 7 * pixels : pixels) / notch;
    this.camera.zoom(1.15 ** -Math.max(-2, Math.min(2, notches)), this.camera.toTable(this.pixelOf(event)));
  }

  private step(way: Point, inches: number): void {
    const token = this.on.selected();
    const from = this.carried?.at ?? (token?.movable && !this.on.stretches() ? token.at : this.cursor);
    const at = snapped(plus(from ?? token?.at ?? this.camera.centre, way, inches));
    this.camera.reveal(at);
    if (token?.movable && !this.on.stretches()) return this.carry(token.id, at);
    this.cursor = at;
    if (this.anchor) this.line = [this.anchor, at];
  }

  private enter(): void {
    const { cursor, anchor } = this;
    if (this.carried) return void this.drop();
    if (!cursor) return;
    if (!this.on.stretches()) return this.on.tap(cursor, this.tokenAt(cursor));
    this.anchor = anchor ? undefined : cursor;
    if (anchor) this.on.stretched(anchor, cursor);
  }

  private next(): void {
    const all = this.on.tokens();
    const tokens = all.some(({ lit }) => lit) ? all.filter(({ lit }) => lit) : all;
    const token = tokens[(tokens.findIndex(({ id }) => id === this.on.selected()?.id) + 1) % tokens.length];
    this.letGo();
    if (token) this.on.tap(token.at, token);
  }

  key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = arrows[event.key];
    if (way) this.step(way, event.shiftKey ? 0.25 : 1);
    else if (event.key === 'Enter' || event.key === ' ') this.enter();
    else if (event.key === 'Escape') this.letGo();
    else if (event.key === 'n') this.next();
    else if (event.key === '+' || event.key === '=') this.camera.zoom(1.4);
    else if (event.key === '-') this.camera.zoom(1 / 1.4);
    else return;
    event.preventDefault();
  }
}
