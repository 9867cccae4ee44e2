import type { Mood } from '@cantina/shared/story/looks/look.ts';
import { flat, line, oval, sparkle, type Drawing } from './shape.ts';

type Time = NonNullable<Mood['time']>;
type Rgb = readonly [number, number, number];

interface Hour {
  /** From overhead down to the horizon. */
  readonly sky: readonly string[];
  readonly above: Drawing;
  /** How much of the red, green and blue of the land is left. */
  readonly light: Rgb;
  /** How far it lifts a dim scene out of its shadows. */
  readonly lift: number;
}

const sun = (x: number, y: number, r: number, colour: string): Drawing =>
  [2.3, 1.55, 1].map((ring) => flat(oval(x, y, r * ring), colour, ring === 1 ? 1 : 0.16));
const cloud = (x: number, y: number): string =>
  `M${x} ${y}a24 24 0 0 1 10-46 40 40 0 0 1 74-10 30 30 0 0 1 40 22 18 18 0 0 1 0 34z`;
const streaks = (colour: string): Drawing => [
  line('M190 190h230M280 214h190M760 150h220M830 174h210', colour, 10, 0.35),
];
const stars = Array.from(
  { length: 70 },
  (_, n) => `M${(n * n * 37 + n * 211) % 1200} ${(n * n * 13 + n * 97) % 340}h0`,
);

// prettier-ignore
export const hours: Readonly<Record<Time, Hour>> = {
  dawn: { sky: ['#3d55a5', '#a98ccb', '#ffb9b0', '#ffeab8'], above: [...sun(470, 290, 44, '#fff6d8'), ...streaks('#fff')], light: [1.05, 0.97, 1], lift: 0.5 },
  day: { sky: ['#2168c4', '#4ea3ea', '#bfe8ff'], above: [...sun(720, 150, 38, '#fff3b0'), flat(cloud(130, 170) + cloud(410, 205) + cloud(900, 150), '#fff', 0.9)], light: [1.08, 1.08, 1], lift: 1 },
  dusk: { sky: ['#241852', '#803472', '#e8584a', '#ffb054'], above: [...sun(720, 295, 58, '#ffd07a'), ...streaks('#ffb08a')], light: [1.1, 0.76, 0.72], lift: 0.15 },
  night: { sky: ['#060a24', '#111c4a', '#28407f'], above: [
    line(stars.join(''), '#dfe6ff', 3.4, 0.8), flat(sparkle(440, 170, 11) + sparkle(930, 110, 9) + sparkle(200, 120, 9), '#fff'),
    flat(oval(700, 170, 70), '#cfe0ff', 0.08), flat('M706 130a40 40 0 1 0 30 58 34 34 0 0 1-30-58z', '#f4f1d6'),
  ], light: [0.48, 0.58, 0.95], lift: 0 },
};

/** For each scene that is drawn by night, the curve that brings its red, green and blue up to daylight. */
const daylight: ReadonlyMap<string, Rgb> = new Map([
  ['desert', [0.3, 0.36, 0.75]],
  ['ice', [0.22, 0.3, 0.12]],
  ['city', [0.44, 0.37, 0.4]],
  ['jungle', [0.55, 0.5, 0.85]],
]);

/** The red, green and blue curves that light a drawn scene, or else a picture, which is taken to be well lit. */
export function lighting(time: Time, scene: string | undefined): { amplitude: number; exponent: number }[] {
  const { light, lift } = hours[time];
  const curve = scene === undefined ? [] : (daylight.get(scene) ?? [0.66, 0.66, 0.72]);
  return light.map((amplitude, at) => ({ amplitude, exponent: 1 - lift * (1 - (curve[at] ?? 1)) }));
}
