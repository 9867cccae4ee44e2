import { expect, test } from 'vitest';
import { cutOut, type Pixels } from './cut-out.ts';

type Paint = (x: number, y: number) => readonly number[];
const side = 120;

function painted(paint: Paint): Pixels {
  const data = new Uint8ClampedArray(4 * side * side).fill(255);
  for (let at = 0; at < side * side; at++) data.set(paint(at % side, Math.floor(at / side)), 4 * at);
  return { width: side, height: side, data };
}

const pixel = ({ data }: Pixels, x: number, y: number) => [
  ...data.subarray(4 * (y * side + x), 4 * (y * side + x + 1)),
];
const onRing = (x: number, y: number) => Math.abs(Math.hypot(x - 60, y - 60) - 25) < 2;
const white = () => [255, 255, 255];
const lamplit: Paint = (x) => [235, 215, 180].map((level) => level * (1 - (0.35 * x) / side));

test.each<[string, Paint]>([
  ['white paper', white],
  ['yellow lamplight with a shadow across it', lamplit],
  ['paper that lies on a table', (x, y) => (Math.min(x, y) < 12 ? [110, 70, 40] : lamplit(x, y))],
])('a ring drawn on %s is cut out, and stays white inside', (_, paper) => {
  const { pixels, box } = cutOut(painted((x, y) => (onRing(x, y) ? [30, 30, 30] : paper(x, y))));
  for (const edge of [box.x, box.y, side - box.x - box.width, side - box.y - box.height]) {
    expect(edge).toBeGreaterThan(28);
    expect(edge).toBeLessThan(34);
  }
  expect(pixel(pixels, 60, 60)).toEqual([255, 255, 255, 255]);
  expect(pixel(pixels, 35, 60)[0]).toBeLessThan(60);
  expect([pixel(pixels, 35, 60)[3], pixel(pixels, 35, 35)[3]]).toEqual([255, 0]);
});

test('yellow crayon is not taken for paper', () => {
  const { pixels } = cutOut(painted((x, y) => (Math.hypot(x - 60, y - 60) < 30 ? [255, 240, 150] : white())));
  expect(pixel(pixels, 60, 60)).toEqual([255, 240, 150, 255]);
});

test.each<[string, Paint]>([
  ['a photo of something else', (x, y) => [x, 60 + y, 40]],
  ['bare paper', white],
])('%s comes back whole', (_, paint) => {
  const photo = painted(paint);
  const { pixels, box } = cutOut(photo);
  expect([pixels === photo, box]).toEqual([true, { x: 0, y: 0, width: side, height: side }]);
});

test('a picture that is cut out already is only trimmed', () => {
  const cut = painted((x, y) => [255, 255, 255, x >= 10 && x < 30 && y < 50 ? 255 : 0]);
  expect(cutOut(cut)).toEqual({ pixels: cut, box: { x: 10, y: 0, width: 20, height: 50 } });
});
