import { type Drawing, flat, INK, inked, line, oval, paired } from '../../../art/shape';

// Portraits are drawn on a canvas of 100 by 100 and cropped to a circle. Eyes sit at y = 46, the chin at y = 67.

export const SHOULDERS = 'M12 102q0-26 26-31h24q26 5 26 31z';
export const HEAD = 'M30 42q0-22 20-22t20 22q0 25-20 25T30 42z';
export const SMILE = line('M44 57q6 5 12 0');

export const EYES: Drawing = [
  ...paired(flat(oval(41.5, 46, 3, 3.8), INK), flat(oval(37, 54, 3.5, 2.2), '#f45', 0.28)),
  flat(oval(42.5, 44.6, 1.2) + oval(59.5, 44.6, 1.2), '#fff'),
];

export function sky(colour: string): Drawing {
  return [
    flat('M0 0h100v100H0z', colour),
    flat(oval(50, 48, 39), '#fff', 0.13),
    line('M13 36h0M24 17h0M73 13h0M8 54h0', '#fff', 2, 0.7),
  ];
}

export function neck(skin: string): Drawing {
  return [inked('M43 62v10l7 7 7-7V62z', skin), flat('M43 62v7q7 4 14 0v-7z', INK, 0.25)];
}

export function humanFace(skin: string, skull = HEAD): Drawing {
  return [
    ...paired(inked(oval(30, 47, 4, 5), skin)),
    inked(skull, skin),
    ...EYES,
    line('M48 52q2 2 4 0', INK, 1.4, 0.55),
    SMILE,
  ];
}
