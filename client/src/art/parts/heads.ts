import type { Choice } from '@cantina/shared/story/looks/look.ts';
import type { animalHeads } from '@cantina/shared/table/looks/parts.ts';
import {
  flat,
  INK,
  inked,
  light,
  line,
  oval,
  paired,
  shade,
  tube,
  type Drawing,
  type Shape,
} from '../shape.ts';
import { BONE, GOLD, IRON, STEEL, WOOD, type Part } from './part.ts';

export interface Head {
  /** Its usual colour. A droid's head has none, and matches its body. */
  readonly skin?: string;
  readonly draw: Part;
  /** Its usual eyes, if not the round ones. None means that they are drawn in, and cannot be changed. */
  readonly eyes?: Drawing;
}

const SKULL = 'M30 42q0-22 20-22t20 22q0 25-20 25T30 42z';
const SMILE = line('M44 57q6 5 12 0');
const NOSE = line('M48 52q2 2 4 0', INK, 1.4, 0.55);

export const crease = (d: string, width = 1.8): Shape => line(d, INK, width, 0.3);
export const darker = (d: string, skin: string): Drawing => [inked(d, skin), shade(d)];
const face = (skin: string, skull = SKULL): Drawing => [
  ...paired(inked(oval(30, 47, 4, 5), skin)),
  inked(skull, skin),
  NOSE,
  SMILE,
];
const lenses = (colour: string, y = 44, size = 6): Drawing =>
  paired(inked(oval(40, y, size, size * 0.85), colour), line(`M38 ${y - 2}h0`, '#fff', 2.4));
export const eyeball = (x: number, y: number, r: number, white = '#fff'): Drawing => [
  inked(oval(x, y, r), white),
  flat(oval(x + 1, y, r * 0.56), INK),
  line(`M${x} ${y - 1.5}h0`, '#fff', 1.8),
];

// prettier-ignore
export const heads: Readonly<Record<Exclude<Choice<'head'>, (typeof animalHeads)[number]>, Head>> = {
  human: { skin: '#e3a679', draw: ({ skin }) => face(skin) },
  young: { skin: '#dba572', draw: ({ skin }) => [
    ...face(skin, oval(50, 46, 21.5, 22)), ...paired(flat(oval(36, 56, 4, 2.6), '#f45', 0.25)), line('M60 59l6-3', '#f7e8cb', 3.4),
  ] },
  rugged: { skin: '#b57a4e', draw: ({ skin }) => [
    ...face(skin, 'M30 42q0-20 20-20t20 20v8q-2 19-20 19T30 50z'), ...paired(line('M41 56q-2 3-1 6', INK, 1.1, 0.45)),
  ] },
  elf: { skin: '#9ed07a', draw: ({ skin }) => [
    ...paired(inked('M33 40Q22 38 12 27q0 24 21 28z', skin), shade('M30 44q-7-2-13-7 3 11 13 14z')), inked(SKULL, skin), NOSE, SMILE,
  ] },
  twilek: { skin: '#62b4f2', draw: ({ skin }) => [
    ...paired(inked('M46 21Q22 12 20 42q-1 14 4 26 3 10 0 20 13-9 11-24l3-24z', skin), crease('M22 50l7-1M24 60l8-2M27 70l6-1', 2.4)),
    inked(SKULL, skin), inked('M30 39l2-8q18-9 36 0l2 8q-20-9-40 0z', '#8a5230'), inked(oval(50, 31, 3), GOLD), SMILE,
  ] },
  rodian: { skin: '#5fc48a', draw: ({ skin }) => [
    ...paired(...tube('M41 26l-4-11', skin, 2.5), inked(oval(36, 14, 5, 2.8), skin), inked('M33 40l-12-5q0 14 13 16z', skin)),
    inked('M30 41q0-20 20-20t20 20q0 14-13 22H43q-13-8-13-22z', skin), crease('M50 24v0M50 29v0M50 34v0', 3),
    inked('M44 54q-3 15 6 15t6-15q-6-5-12 0z', skin), light(oval(50, 60, 5.5, 8), 0.3), line('M47 62q3 3 6 0'),
  ], eyes: paired(inked(oval(40, 43, 6.5, 7.5), '#25265c'), line('M38 40h0', '#fff', 4), line('M42 46h0', '#9cf')) },
  'mon-calamari': { skin: '#ee7466', eyes: [], draw: ({ skin }) => [
    inked('M29 46q0-34 21-34t21 34q2 21-21 21T29 46z', skin), shade(oval(46, 21, 2.5) + oval(55, 25, 3) + oval(47, 30, 2), 0.3),
    light(oval(50, 59, 14, 6)), ...paired(inked(oval(30, 43, 9), skin), ...eyeball(30, 43, 6, '#ffd95e')), line('M38 55q12 9 24 0'),
  ] },
  'kel-dor': { skin: '#ee8348', draw: ({ skin }) => [
    ...paired(...darker(oval(30, 38, 7, 12), skin)), inked(SKULL, skin), crease('M50 21v14M41 25q3 4 1 9M59 25q-3 4-1 9'),
    inked('M50 48l12 7-4 13H42l-4-13z', '#9aa6bf'), line('M45 56v7M50 54v10M55 56v7'),
  ], eyes: paired(inked(oval(40, 43, 6), '#cfd6e6'), flat(oval(40, 43, 3.8), INK), line('M39 42h0', '#fff', 2.2)) },
  cerean: { skin: '#f3cdb0', draw: ({ skin }) => [
    inked('M50 8q4-7 14-2-4 1-4 8z', '#8b6a55'), ...face(skin, 'M30 44L37 17q3-9 13-9t13 9l7 27q0 23-20 23T30 44z'),
    ...paired(inked('M34 27q-8 6-6 17l5 5 3-12z', '#8b6a55'), line('M36 40q4-4 9-1', '#8b6a55', 2.4)),
    inked('M36 22l1-5q13 4 26 0l1 5q-14 4-28 0z', '#3fb8a5'), crease('M44 31h12'),
  ] },
  zabrak: { skin: '#d9955f', draw: ({ skin }) => [
    ...paired(inked('M33 30l-4-11 10 5zM42 22l1-11 6 9z', BONE)), ...face(skin), ...paired(line('M47 26v9l-10 3M35 56l5 6', INK, 1.6, 0.5)),
  ] },
  duros: { skin: '#5aa7c4', eyes: lenses('#e8483c', 44, 7), draw: ({ skin }) => [
    inked('M26 36q0-22 24-22t24 22q-6 32-24 32T26 36z', skin), crease('M42 25q8-3 16 0M40 30q10-3 20 0'), line('M44 60h12'),
  ] },
  bothan: { skin: '#c99a5b', draw: ({ skin }) => [
    ...paired(inked('M35 32L18 16q-2 20 13 30z', skin)), inked('M30 42q0-22 20-22t20 22q0 18-20 32Q30 60 30 42z', skin),
    inked('M40 24l10-11 10 11-10 8z', skin), shade('M40 24l10-11 10 11-10 8z', 0.45), inked(oval(50, 58, 8, 6), '#efd3a0'), flat(oval(50, 55, 3.5, 2.4), INK),
  ] },
  wookiee: { skin: WOOD, eyes: paired(flat(oval(42, 43, 2.8), INK), line('M43 42h0', '#fff', 1.8)), draw: ({ skin }) => [
    inked('M27 44q0-28 23-28t23 28l2 22-8-3-4 11-7-4-6 7-6-7-7 4-4-11-8 3z', skin), light(oval(50, 50, 14), 0.25),
    ...paired(crease('M44 22l-6 12M33 50l-1 10')), flat(oval(50, 50, 4, 2.8), INK), SMILE,
  ] },
  shaggy: { skin: '#9a6238', draw: ({ skin }) => [
    inked('M26 46l-4-6 6-4-1-9 8-1 2-9 8 3 5-7 5 7 8-3 2 9 8 1-1 9 6 4-4 6 3 10-6 3 1 10-8-1-4 8-10-3-10 3-4-8-8 1 1-10-6-3z', skin),
    light(oval(50, 56, 13, 11), 0.3), flat(oval(50, 50, 4.5, 3.2), INK), inked('M41 58q9 4 18 0-2 8-9 8t-9-8z', '#fff'),
  ], eyes: paired(flat(oval(41, 42, 3, 3.6), INK), line('M42 41h0', '#fff', 2), line('M35 35q5-3 10 0')) },
  gamorrean: { skin: '#7fa552', eyes: paired(flat(oval(39, 41, 2.6), INK)), draw: ({ skin }) => [
    ...paired(inked('M36 26l-5-12 12 8z', BONE)), inked('M26 48q0-27 24-27t24 27q0 22-24 22T26 48z', skin),
    ...paired(inked('M37 64l-2-11 7 10z', BONE)), inked(oval(50, 51, 9, 6.5), skin), light(oval(50, 51, 8, 5.6)),
    line('M47 51h0M53 51h0M41 63h18', INK, 2.6),
  ] },
  ithorian: { skin: '#a9794e', eyes: [], draw: ({ skin }) => [
    inked('M20 26q0-9 12-8h36q12-1 12 8t-18 10q8 20-2 36H40q-10-16-2-36-18-1-18-10z', skin),
    ...paired(...eyeball(27, 26, 4, '#ffd95e'), line('M38 58l5 3'), crease('M45 36q-2 12 0 20')),
  ] },
  quarren: { skin: '#e0905f', eyes: lenses('#7fe3dc', 42, 4), draw: ({ skin }) => [
    inked('M50 12l26 26-11 20H35L24 38z', skin), ...paired(...tube('M39 56l-3 18M46 58l-1 19', skin, 3.5)),
  ] },
  sullustan: { skin: '#d9b79c', eyes: lenses(INK), draw: ({ skin }) => [
    ...paired(inked(oval(26, 43, 8, 11), skin)), inked(SKULL, skin), inked('M30 36q2-17 20-17t20 17q-20-8-40 0z', '#5d6580'),
    ...paired(line('M49 52q-8 7-16 1M49 59q-6 5-12 1')),
  ] },
  trandoshan: { skin: '#b3b04e', eyes: paired(inked(oval(40, 42, 4.5, 3.4), '#ff8a2b'), line('M40 40v4')), draw: ({ skin }) => [
    inked('M31 40l4-18 7 3 8-8 8 8 7-3 4 18q-2 30-19 30T31 40z', skin), line('M47 52h0M53 52h0'),
    inked('M39 58h22l-4 6-3-4-4 4-4-4-3 4z', '#fff'),
  ] },
  stalks: { skin: '#b58af0', eyes: [], draw: ({ skin }) => [
    ...paired(...tube('M42 40q0-10-7-16', skin, 4), ...eyeball(34, 21, 7.5)), inked(oval(50, 51, 23, 17), skin),
    inked('M38 50h24q-2 11-12 11t-12-11z', '#7a2a45'), flat('M46 51h8v4h-8z', '#fff'),
  ] },
  shadow: { skin: '#3d3252', eyes: paired(line('M41 46l5 2', '#ffc933', 3)), draw: ({ skin }) => [
    inked('M24 70q-2-44 26-56 28 12 26 56-26 10-52 0z', skin), flat(oval(50, 50, 15, 19), '#0b0812'),
  ] },
  skull: { skin: BONE, eyes: paired(flat(oval(41, 44, 6, 6.5), INK), line('M42 43h0', '#fff', 3)), draw: ({ skin }) => [
    inked('M28 42q0-22 22-22t22 22q0 12-10 15v6q0 5-12 5t-12-5v-6q-10-3-10-15z', skin), flat('M50 50l3 5h-6z', INK), line('M41 59q9 4 18 0M45 59v5M50 60v5M55 59v5', INK, 1.3),
  ] },
  screen: { eyes: [], draw: ({ skin }) => [
    ...tube('M50 28v-7', STEEL, 2.6), inked(oval(50, 20, 3.4), '#ff7b72'), ...paired(inked('M27 43h-5v12h5z', STEEL)),
    inked('M26 46q0-18 24-18t24 18v9q0 10-10 10H36q-10 0-10-10z', skin), inked('M39 40h22a9 10 0 0 1 0 20H39a9 10 0 0 1 0-20z', '#1d2444'),
    flat(oval(40, 49, 4.6, 5.2) + oval(60, 49, 4.6, 5.2), '#6fe6ff'), line('M39 47h0M61 47h0', '#fff', 3.2), line('M46.5 55q3.5 3 7 0', '#6fe6ff'),
  ] },
  long: { eyes: [], draw: ({ skin }) => [
    ...tube('M62 34l6-18', STEEL, 1.5), inked('M35 32q15-20 30 0l-5 36H40z', skin), line('M40 40h6M54 40h6', INK, 4), crease('M45 62h10M50 45v11'),
  ] },
  dome: { eyes: [], draw: ({ skin, glow }) => [
    inked('M25 68q0-42 25-42t25 42z', skin), inked('M36 38h28l-6 24H42z', '#2b3050'), line('M44 45h0M56 45h0M50 55h0', glow, 5.5),
  ] },
  lens: { eyes: [], draw: ({ skin, glow }) => [
    ...tube('M60 28l4-11', STEEL, 1.6), inked('M36 27h28q7 0 7 7v25q0 7-7 7H36q-7 0-7-7V34q0-7 7-7z', skin),
    inked(oval(51, 44, 12), IRON), inked(oval(51, 44, 7.5), glow), line('M48 41h0', '#fff', 4), line('M44 60q7 3 14 0'),
  ] },
  jaws: { eyes: [], draw: ({ skin }) => [
    inked('M29 48h42v13q0 7-7 7H36q-7 0-7-7z', skin), inked('M32 47h36v14H32z', INK), flat('M33 48h34l-4 7-4-6-5 7-4-7-4 7-5-7-4 6z', '#fff'),
    inked('M26 48q0-20 24-20t24 20z', skin), ...eyeball(40, 35, 7), ...eyeball(60, 35, 7),
  ] },
};
