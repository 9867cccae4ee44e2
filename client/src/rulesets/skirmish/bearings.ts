import { compass, direction, distance, dot, inchesText, type Point } from '@cantina/shared/map/point.ts';

/** In the order of `compass(1)`. North is the top of the map. */
export const bearings = [
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
  'north',
  'north-east',
];

/** Reads "6.5″ north-east". */
export function bearingOf(from: Point, to: Point): string {
  const fits = compass(1).map((way) => dot(way, direction(from, to)));
  return `${inchesText(distance(from, to))} ${bearings[fits.indexOf(Math.max(...fits))]}`;
}
