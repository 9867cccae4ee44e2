import { palette } from '@cantina/shared/table/looks/parts.ts';

const named = new Map<string, string>(Object.entries(palette));

export const rainbow = ['#ff5d5d', '#ff9f40', '#ffe14d', '#52d67c', '#4db2ff', '#a56df0'];

/** A look's colour, as SVG and CSS know it. Only `Shapes` can paint the one that comes back as "rainbow". */
export function paint(colour: string): string {
  return named.get(colour) ?? colour;
}

/** The same, for a CSS background. */
export function cssPaint(colour: string): string {
  return colour === 'rainbow' ? `linear-gradient(${rainbow.join()})` : paint(colour);
}
