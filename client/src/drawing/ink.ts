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

/** From one spot up to the next, in short steps. */
function stepsBetween(from: Spot, to: Spot): Spot[] {
  const length = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 20) || 1;
  return Array.from({ length }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / length,
    y: from.y + ((to.y - from.y) * step) / length,
  }));
}

/** A quick swipe leaves few points, and an outline drawn round only those would be a sliver. */
function trackOf(points: readonly number[]): Spot[] {
  const spots = points.flatMap((x, at) => (at % 2 === 0 ? { x, y: points[at + 1] ?? 0 } : []));
  return spots.flatMap((spot, at) => stepsBetween(spot, spots[at + 1] ?? spot));
}

/** The outline of a stroke, as a path to fill. */
export function outlineOf({ points, nib }: Ink): string {
  const options = { size: widths[nib], thinning: 0.25, streamline: 0.2, last: true };
  const corners = getStroke(trackOf(points), options);
  return `M${corners.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;
}

/** Whether a fingertip that goes from one spot to the next passes over a stroke. */
export function isRubbed({ points, nib }: Ink, from: Spot, to: Spot): boolean {
  const [track, reach] = [trackOf(points), 25 + widths[nib] / 2];
  return [...stepsBetween(from, to), to].some((tip) =>
    track.some(({ x, y }) => Math.hypot(x - tip.x, y - tip.y) < reach),
  );
}
