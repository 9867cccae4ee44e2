import { palette } from '@cantina/shared/table/looks/parts.ts';

const named = new Map<string, string>(Object.entries(palette));

/** A look's colour, as SVG and CSS know it. */
export function paint(colour: string): string {
  return named.get(colour) ?? colour;
}
