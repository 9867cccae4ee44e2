/** One path of a drawing. Drawings are lists of these, back to front: data compiles far smaller than markup. */
export interface Shape {
  readonly d: string;
  readonly fill: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly opacity?: number;
  readonly transform?: string;
}

export type Drawing = readonly Shape[];

export const INK = '#171528';

/** A patch of colour with no outline. */
export function flat(d: string, fill: string, opacity = 1): Shape {
  return { d, fill, opacity };
}

/** A patch of colour with the cartoon outline. */
export function inked(d: string, fill: string): Shape {
  return { d, fill, stroke: INK, width: 1.8 };
}

export function line(d: string, stroke = INK, width = 1.8, opacity = 1): Shape {
  return { d, fill: 'none', stroke, width, opacity };
}

/** A thick outlined stroke: a limb, a braid, a barrel. */
export function tube(d: string, colour: string, width: number): Drawing {
  return [line(d, INK, width + 3.4), line(d, colour, width)];
}

/** Stacked strokes stand in for a blur filter, which would need an id and is slow on phones. */
export function glow(d: string, colour: string, width: number): Drawing {
  return [line(d, colour, width * 2.4, 0.25), line(d, colour, width * 1.3), line(d, '#fff', width * 0.55)];
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

export function moved(transform: string, drawing: Drawing): Drawing {
  return drawing.map((shape) => ({ ...shape, transform: `${transform} ${shape.transform ?? ''}` }));
}

/** The drawing and its reflection, on a canvas 100 wide. */
export function paired(...drawing: Drawing): Drawing {
  return [...drawing, ...moved('matrix(-1 0 0 1 100 0)', drawing)];
}

/** Darkens whatever colour lies under it. */
export function shade(d: string, opacity = 0.2): Shape {
  return flat(d, INK, opacity);
}

/** Lightens whatever colour lies under it. */
export function light(d: string, opacity = 0.4): Shape {
  return flat(d, '#fff', opacity);
}

export function sparkle(x: number, y: number, r: number): string {
  return `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;
}

/** An oval with a bumpy edge. A `puff` above 1 makes curls and clouds, and one below 1 makes tufts. */
export function bumpy(x: number, y: number, rx: number, ry: number, bumps: number, puff: number): string {
  const at = (step: number, reach: number): string => {
    const angle = (2 * Math.PI * step) / bumps;
    return `${(x + rx * reach * Math.sin(angle)).toFixed(1)} ${(y - ry * reach * Math.cos(angle)).toFixed(1)}`;
  };
  const edge = Array.from({ length: bumps }, (_, step) => `Q${at(step + 0.5, puff)} ${at(step + 1, 1)}`);
  return `M${at(0, 1)}${edge.join('')}z`;
}
