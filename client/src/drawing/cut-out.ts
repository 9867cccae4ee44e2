export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha. */
  readonly data: Uint8ClampedArray;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

type Rgb = readonly [number, number, number];
/** One for each pixel that is in it. */
type Mask = Uint8Array;

/** The white rim, as a share of the drawing's longer side. It also closes small gaps in an outline. */
const rim = 0.022;
/** Light is measured in this many patches each way, since a photo of paper is never evenly lit. */
const patches = 12;
const white = Uint8ClampedArray.of(255, 255, 255);

function rgbAt({ data }: Pixels, at: number): Rgb {
  return [data[4 * at] ?? 0, data[4 * at + 1] ?? 0, data[4 * at + 2] ?? 0];
}

// Every pixel is visited several times on a phone's main thread, so these make no array.
const lowest = ({ data }: Pixels, at: number): number =>
  Math.min(data[4 * at] ?? 0, data[4 * at + 1] ?? 0, data[4 * at + 2] ?? 0);
const highest = ({ data }: Pixels, at: number): number =>
  Math.max(data[4 * at] ?? 0, data[4 * at + 1] ?? 0, data[4 * at + 2] ?? 0);

function maskOf({ width, height }: Pixels, test: (at: number) => boolean): Mask {
  const mask = new Uint8Array(width * height);
  for (let at = 0; at < mask.length; at++) if (test(at)) mask[at] = 1;
  return mask;
}

const solidIn = (pixels: Pixels): Mask => maskOf(pixels, (at) => (pixels.data[4 * at + 3] ?? 0) > 8);

/** The paper's colour where it is well lit, if the picture has anything that could be paper. */
function paperOf(pixels: Pixels): Rgb | undefined {
  const every = 37;
  const samples = Array.from({ length: (pixels.width * pixels.height) / every }, (_, at) => every * at);
  const pale = samples
    .filter((at) => lowest(pixels, at) > Math.max(80, 0.68 * highest(pixels, at)))
    .sort((a, b) => lowest(pixels, b) - lowest(pixels, a));
  return pale.length > samples.length / 5 ? rgbAt(pixels, pale[Math.floor(pale.length / 5)] ?? 0) : undefined;
}

/** A camera washes pencil and crayon out. This brings them back, and leaves white as it is. */
const deepened = (level: number): number => 255 * (level / 255) ** 2;

/** Takes the lamp's tint and the shadows out, so that paper is white everywhere. */
function evenlyLit(pixels: Pixels, paper: Rgb): Pixels {
  const { width, height } = pixels;
  const level = (at: number, colour: number): number =>
    (pixels.data[4 * at + colour] ?? 0) / (paper[colour] ?? 255);
  const patchOf = (at: number): number =>
    Math.floor((Math.floor(at / width) * patches) / height) * patches +
    Math.floor(((at % width) * patches) / width);
  const lightest = new Float32Array(patches * patches);
  for (let at = 0; at < width * height; at += 7) {
    const levels = [level(at, 0), level(at, 1), level(at, 2)];
    const least = Math.min(...levels);
    if (least > 0.88 * Math.max(...levels))
      lightest[patchOf(at)] = Math.max(lightest[patchOf(at)] ?? 0, least);
  }
  // A patch with no paper in it is all crayon, and is left as it is.
  const gains = lightest.map((light) => 255 / (light > 0.5 ? light : 1));
  const data = new Uint8ClampedArray(pixels.data);
  for (let at = 0; at < width * height; at++) {
    const gain = gains[patchOf(at)] ?? 255;
    for (let colour = 0; colour < 3; colour++) data[4 * at + colour] = gain * level(at, colour);
  }
  return { width, height, data };
}

/** The separate patches of a mask, each as its pixels. */
function regionsOf({ width }: Pixels, mask: Mask): number[][] {
  const left = mask.slice();
  const regions: number[][] = [];
  for (let start = left.indexOf(1); start >= 0; start = left.indexOf(1, start)) {
    const region = [start];
    const join = (at: number): void => {
      if (left[at] !== 1) return;
      left[at] = 0;
      region.push(at);
    };
    left[start] = 0;
    for (const at of region) {
      if (at >= width) join(at - width);
      if (at + width < left.length) join(at + width);
      if (at % width > 0) join(at - 1);
      if ((at + 1) % width > 0) join(at + 1);
    }
    regions.push(region);
  }
  return regions;
}

function onEdge({ width, height }: Pixels, at: number): boolean {
  return at < width || at >= width * (height - 1) || at % width === 0 || (at + 1) % width === 0;
}

/** The marks on the paper, without specks or the table that it lies on. */
function drawingIn(pixels: Pixels): Mask | undefined {
  const marks = maskOf(pixels, (at) => lowest(pixels, at) < Math.max(200, highest(pixels, at) - 36));
  const regions = regionsOf(pixels, marks).filter(({ length }) => length > marks.length / 12_000);
  const sizeOf = (some: readonly number[][]): number =>
    some.reduce((total, { length }) => total + length, 0) / marks.length;
  if (sizeOf(regions) > 0.8) return undefined;
  const isTable = (region: readonly number[]): boolean =>
    region.filter((at) => onEdge(pixels, at)).length > Math.min(pixels.width, pixels.height) / 3;
  const drawn = regions.filter((region) => !isTable(region));
  const kept = sizeOf(drawn) > 1 / 400 ? drawn : regions;
  marks.fill(0);
  for (const region of kept) for (const at of region) marks[at] = 1;
  return kept.length > 0 ? marks : undefined;
}

function boxOf({ width, height }: Pixels, mask: Mask): Box {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0; at < mask.length; at++) {
    if (!mask[at]) continue;
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
    bottom = Math.floor(at / width);
    top = Math.min(top, bottom);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** How far each pixel is from the mask, in one sweep down and one back up. */
function distancesFrom({ width }: Pixels, mask: Mask): Float32Array {
  const far = new Float32Array(mask).map((on) => (on ? 0 : Infinity));
  const from = (at: number): number => far[at] ?? Infinity;
  for (const way of [1, -1]) {
    for (let at = way > 0 ? 0 : far.length - 1; at >= 0 && at < far.length; at += way) {
      const x = at % width;
      const row = at - way * width;
      const beside = x - way >= 0 && x - way < width ? from(at - way) : Infinity;
      const slant = Math.min(x > 0 ? from(row - 1) : Infinity, x < width - 1 ? from(row + 1) : Infinity);
      far[at] = Math.min(from(at), beside + 1, from(row) + 1, slant + Math.SQRT2);
    }
  }
  return far;
}

/**
 * Cuts a drawing out of its paper, as scissors would: what its lines enclose stays white, and a thin rim lets dark
 * lines show on a dark stage. `box` is the part that is left. Anything that is not on paper comes back whole.
 */
export function cutOut(photo: Pixels): { pixels: Pixels; box: Box } {
  const solid = solidIn(photo);
  const whole = { pixels: photo, box: { x: 0, y: 0, width: photo.width, height: photo.height } };
  if (solid.includes(0)) return solid.includes(1) ? { pixels: photo, box: boxOf(photo, solid) } : whole;
  const paper = paperOf(photo);
  const pixels = paper && evenlyLit(photo, paper);
  const drawing = pixels && drawingIn(pixels);
  if (!paper || !pixels || !drawing) return whole;

  const { width, height } = boxOf(pixels, drawing);
  const reach = Math.max(2, rim * Math.max(width, height));
  const far = distancesFrom(pixels, drawing);
  const beyond = (at: number): number => (far[at] ?? Infinity) - reach;
  const photographed = paper.some((level) => level < 250);
  for (let at = 0; at < far.length; at++) {
    if ((far[at] ?? Infinity) > 1.5) pixels.data.set(white, 4 * at);
    else if (photographed) pixels.data.set(rgbAt(pixels, at).map(deepened), 4 * at);
  }
  const bare = maskOf(pixels, (at) => beyond(at) > 0);
  for (const region of regionsOf(pixels, bare)) {
    if (!region.some((at) => onEdge(pixels, at))) continue;
    for (const at of region) pixels.data[4 * at + 3] = 255 * (1 - beyond(at) / 1.5);
  }
  return { pixels, box: boxOf(pixels, solidIn(pixels)) };
}
