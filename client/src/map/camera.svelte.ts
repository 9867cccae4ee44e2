import type { Board } from '@cantina/shared/map/map.ts';
import { minus, plus, type Point } from '@cantina/shared/map/point.ts';

const closest = 90;

/** Pixels to the inch, when the whole table is shown in a frame of this size. */
export function fittingScale(board: Board, width: number, height: number): number {
  return Math.max(1, Math.min(width / (board.width + 1.5), height / (board.depth + 1.5)));
}

/** Which part of the table is on the screen. Until someone pans or zooms, that is all of it. */
export class Camera {
  /** The frame, in pixels. */
  width = $state(0);
  height = $state(0);
  private aimed = $state.raw<{ centre: Point; scale: number }>();

  constructor(private readonly board: () => Board) {}

  private get fitting(): number {
    return fittingScale(this.board(), this.width, this.height);
  }

  /** Pixels to the inch. */
  get scale(): number {
    return this.aimed?.scale ?? this.fitting;
  }

  get centre(): Point {
    const { width, depth } = this.board();
    return this.aimed?.centre ?? { x: width / 2, y: depth / 2 };
  }

  get viewBox(): string {
    const { x, y } = this.toTable({ x: 0, y: 0 });
    return `${x} ${y} ${this.width / this.scale} ${this.height / this.scale}`;
  }

  toTable(pixel: Point): Point {
    return plus(this.centre, minus(pixel, { x: this.width / 2, y: this.height / 2 }), 1 / this.scale);
  }

  fit(): void {
    this.aimed = undefined;
  }

  aim({ x, y }: Point, scale = this.scale): void {
    const { width, depth } = this.board();
    const centre = { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(depth, y)) };
    this.aimed = { centre, scale };
  }

  pan(pixels: Point): void {
    this.aim(plus(this.centre, pixels, -1 / this.scale));
  }

  /** Keeps `about` where it is on the screen. */
  zoom(times: number, about = this.centre): void {
    const scale = Math.min(closest, this.scale * times);
    if (scale <= this.fitting) return this.fit();
    this.aim(plus(about, minus(this.centre, about), this.scale / scale), scale);
  }

  /** Pans only if the point is out of sight. */
  reveal(point: Point): void {
    const { x, y } = minus(point, this.centre);
    const outside = (inches: number, pixels: number): boolean =>
      Math.abs(inches) * this.scale > pixels / 2 - 12;
    if (this.aimed && (outside(x, this.width) || outside(y, this.height))) this.aim(point);
  }
}
