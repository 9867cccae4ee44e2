import { getStroke } from 'perfect-freehand';
import type { Ink, Pen, Spot } from '@cantina/shared/table/pictures/sheet.ts';

export const paints: Readonly<Record<Pen['colour'], string>> = {
  black: '#1d1b26',
  red: '#e5303a',
  orange: '#ff8c1a',
  yellow: '#ffd21f',
  green: '#2fae4a',
  blue: '#2479f2',
  purple: '#8b46d9',
  pink: '#ff82b8',
  brown: '#8a5632',
  white: '#ffffff',
};

export const widths: Readonly<Record<Pen['nib'], number>> = { thin: 12, medium: 28, thick: 72 };

export function spotsOf(points: readonly number[]): Spot[] {
  return points.flatMap((x, at) => (at % 2 === 0 ? { x, y: points[at + 1] ?? 0 } : []));
}

/** The outline of a stroke, as a path to fill. */
export function outlineOf({ points, nib }: Ink): string {
  const options = { size: widths[nib], thinning: 0.25, streamline: 0.2, last: true };
  const corners = getStroke(spotsOf(points), options);
  return `M${corners.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;
}

function gapTo(spot: Spot, from: Spot, to: Spot): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = ((spot.x - from.x) * across + (spot.y - from.y) * down) / (across ** 2 + down ** 2 || 1);
  const nearest = Math.max(0, Math.min(1, along));
  return Math.hypot(spot.x - from.x - nearest * across, spot.y - from.y - nearest * down);
}

/** Whether a fingertip that goes from one spot to the next passes over a stroke. */
export function isRubbed({ points, nib }: Ink, from: Spot, to: Spot): boolean {
  const [spots, reach] = [spotsOf(points), 25 + widths[nib] / 2];
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 25) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  })).some((tip) => spots.some((spot, at) => gapTo(tip, spot, spots[at + 1] ?? spot) < reach));
}
