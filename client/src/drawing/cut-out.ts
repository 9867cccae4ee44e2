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

function rgbAt({ data }: Pixels, at: number): Rgb {
  return [data[4 * at] ?? 0, data[4 * at + 1] ?? 0, data[4 * at + 2] ?? 0];
}

const share = (mask: Mask): number => mask.reduce((total, on) => total + on, 0) / mask.length;

function maskOf({ width, height }: Pixels, test: (at: number) => boolean): Mask {
  return new Uint8Array(width * height).map((_, at) => Number(test(at)));
}

/** The paper's colour where it is well lit, if the picture has anything that could be paper. */
function paperOf(pixels: Pixels): Rgb | undefined {
  const count = pixels.width * pixels.height;
  const pale = Array.from({ length: Math.ceil(count / 7) }, (_, at) => rgbAt(pixels, 7 * at))
    .filter((rgb) => Math.min(...rgb) > 80 && Math.min(...rgb) > 0.68 * Math.max(...rgb))
    .sort((a, b) => Math.min(...b) - Math.min(...a));
  return pale.length > count / 7 / 5 ? pale[Math.floor(pale.length / 5)] : undefined;
}

/** A camera washes pencil and crayon out. This brings them back, and leaves white as it is. */
const deepened = (level: number): number => 255 * (level / 255) ** 2;

/** Takes the lamp's tint and the shadows out, so that paper is white everywhere. */
function evenlyLit(pixels: Pixels, [red, green, blue]: Rgb): Pixels {
  const { width, height } = pixels;
  const balanced = (at: number): Rgb => {
    const [r, g, b] = rgbAt(pixels, at);
    return [r / red, g / green, b / blue];
  };
  const place = (at: number): [number, number] => [
    ((at % width) / width) * patches,
    (Math.floor(at / width) / height) * patches,
  ];
  const lightest = new Float32Array(patches * patches);
  for (let at = 0; at < width * height; at++) {
    const [[x, y], rgb] = [place(at), balanced(at)];
    const [patch, least] = [Math.floor(y) * patches + Math.floor(x), Math.min(...rgb)];
    if (least > 0.88 * Math.max(...rgb)) lightest[patch] = Math.max(lightest[patch] ?? 0, least);
  }
  const within = (patch: number): number => Math.max(0, Math.min(patches - 1, patch));
  // A patch with no paper in it is all crayon, and is left as it is.
  const lightIn = (x: number, y: number): number => {
    const light = lightest[within(y) * patches + within(x)] ?? 0;
    return light > 0.5 ? light : 1;
  };
  const data = new Uint8ClampedArray(pixels.data);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = place(at);
    const light = lightIn(Math.floor(x), Math.floor(y));
    data.set(
      balanced(at).map((level) => (255 * level) / light),
      4 * at,
    );
  }
  return { width, height, data };
}

/** The separate patches of a mask, each as its pixels. */
function regionsOf({ width }: Pixels, mask: Mask): number[][] {
  const left = mask.slice();
  const regions: number[][] = [];
  for (let start = left.indexOf(1); start >= 0; start = left.indexOf(1, start)) {
    const region = [start];
    left[start] = 0;
    for (const at of region) {
      for (const next of [
        at - width,
        at + width,
        at % width > 0 ? at - 1 : -1,
        (at + 1) % width > 0 ? at + 1 : -1,
      ]) {
        if (!left[next]) continue;
        left[next] = 0;
        region.push(next);
      }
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
  const marks = maskOf(pixels, (at) => {
    const rgb = rgbAt(pixels, at);
    return Math.min(...rgb) < 200 || Math.max(...rgb) - Math.min(...rgb) > 36;
  });
  if (share(marks) > 0.8) return undefined;
  const regions = regionsOf(pixels, marks).filter(({ length }) => length > marks.length / 12_000);
  const isTable = (region: readonly number[]): boolean =>
    region.filter((at) => onEdge(pixels, at)).length > Math.min(pixels.width, pixels.height) / 3;
  const drawn = regions.filter((region) => !isTable(region)).flat();
  const kept = drawn.length > marks.length / 400 ? drawn : regions.flat();
  marks.fill(0);
  for (const at of kept) marks[at] = 1;
  return kept.length > 0 ? marks : undefined;
}

function boxOf({ width, height }: Pixels, mask: Mask): Box {
  let [left, top, right, bottom] = [width, height, 0, 0];
  mask.forEach((on, at) => {
    if (!on) return;
    const [x, y] = [at % width, Math.floor(at / width)];
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x), Math.max(bottom, y)];
  });
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** How far each pixel is from the mask, in one sweep down and one back up. */
function distancesFrom({ width }: Pixels, mask: Mask): Float32Array {
  const far = Float32Array.from(mask, (on) => (on ? 0 : Infinity));
  const from = (at: number): number => far[at] ?? Infinity;
  for (const way of [1, -1]) {
    for (let at = way > 0 ? 0 : far.length - 1; at >= 0 && at < far.length; at += way) {
      const [x, row] = [at % width, at - way * width];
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
  const solid = maskOf(photo, (at) => (photo.data[4 * at + 3] ?? 0) > 8);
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
    const bare = (far[at] ?? Infinity) > 1.5;
    if (bare) pixels.data.fill(255, 4 * at, 4 * at + 3);
    else if (photographed) pixels.data.set(rgbAt(pixels, at).map(deepened), 4 * at);
  }
  for (const region of regionsOf(
    pixels,
    maskOf(pixels, (at) => beyond(at) > 0),
  )) {
    if (!region.some((at) => onEdge(pixels, at))) continue;
    for (const at of region) pixels.data[4 * at + 3] = 255 * (1 - beyond(at) / 1.5);
  }
  return {
    pixels,
    box: boxOf(
      pixels,
      maskOf(pixels, (at) => (pixels.data[4 * at + 3] ?? 0) > 0),
    ),
  };
}
