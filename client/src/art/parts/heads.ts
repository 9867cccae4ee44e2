import type { Choice } from '@cantina/shared/story/look.ts';
import {
  bumpy,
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
import { BONE, GOLD, IRON, ROSE, STEEL, WOOD, type Part } from './part.ts';

export interface Head {
  /** Its usual colour. A droid's head has none, and matches its body. */
  readonly skin?: string;
  readonly draw: Part;
  /** Its usual eyes, if not the round ones. None means that they are drawn in, and cannot be changed. */
  readonly eyes?: Drawing;
}

const SKULL = 'M30 42q0-22 20-22t20 22q0 25-20 25T30 42z';
const ROUND = oval(50, 46, 24, 22);
const SMILE = line('M44 57q6 5 12 0');
const NOSE = line('M48 52q2 2 4 0', INK, 1.4, 0.55);
const MUZZLE = [flat(oval(50, 53, 3.4, 2.4), INK), line('M43 58q4 4 7-1 3 5 7 1', INK, 1.5)];
const WHISKERS = paired(line('M33 54l-13-2M33 58l-12 3', INK, 1.2));

const crease = (d: string, width = 1.8): Shape => line(d, INK, width, 0.3);
const darker = (d: string, skin: string): Drawing => [inked(d, skin), shade(d)];
const face = (skin: string, skull = SKULL): Drawing => [
  ...paired(inked(oval(30, 47, 4, 5), skin)),
  inked(skull, skin),
  NOSE,
  SMILE,
];
const snout = (skin: string): Drawing => [
  inked('M28 44q0-22 22-22 18 0 21 18 8 0 11-4 11 0 11 15t-19 16H50q-22 0-22-23z', skin),
  inked('M66 60l3 6 3-6zM78 59l3 6 3-7z', '#fff'),
  line('M52 57q18 7 39-1'),
  line('M85 44v1', INK, 3.4),
  crease('M45 28h10M47 33h10'),
];
const lenses = (colour: string, y = 44, size = 6): Drawing =>
  paired(inked(oval(40, y, size, size * 0.85), colour), line(`M38 ${y - 2}h0`, '#fff', 2.4));
const eyeball = (x: number, y: number, r: number, white = '#fff'): Drawing => [
  inked(oval(x, y, r), white),
  flat(oval(x + 1, y, r * 0.56), INK),
  line(`M${x} ${y - 1.5}h0`, '#fff', 1.8),
];

// prettier-ignore
export const heads: Readonly<Record<Choice<'head'>, Head>> = {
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
  dragon: { skin: '#5fc48a', draw: ({ skin, trim }) => [
    inked('M31 36l-15-3 8 10-10 6 12 3-4 9 13-3z', trim), inked('M35 30Q24 22 24 8q8 11 21 14zM52 23q-5-8-2-18 4 11 13 19z', BONE),
    ...snout(skin),
  ] },
  reptile: { skin: '#5fc48a', draw: ({ skin }) => snout(skin) },
  cub: { skin: '#c9884a', draw: ({ skin }) => [
    ...paired(inked(oval(29, 27, 10), skin), flat(oval(29, 27, 5.5), ROSE)), inked(bumpy(50, 46, 26, 24, 16, 0.84), skin),
    light(oval(50, 57, 11, 8), 0.55), ...MUZZLE,
  ] },
  cat: { skin: '#ffa24d', draw: ({ skin }) => [
    ...paired(inked('M27 40q-4-16 0-27 12 4 19 14z', skin), flat('M30 32V19l10 8z', ROSE)), inked(ROUND, skin),
    crease('M50 26v8M43 27l1 6M57 27l-1 6', 2.4), light(oval(50, 58, 10, 7), 0.55), ...MUZZLE, ...WHISKERS,
  ] },
  dog: { skin: '#cfa26b', draw: ({ skin }) => [
    inked(oval(50, 45, 22), skin), ...paired(...darker('M37 25q-17-2-20 24 0 11 7 10 8-3 13-34z', skin)),
    light(oval(50, 57, 12, 9), 0.55), inked('M46 60q0 9 4 9t4-9z', ROSE), ...MUZZLE, flat(oval(50, 53, 4.6, 3.2), INK),
  ] },
  rabbit: { skin: '#f2ecdf', draw: ({ skin }) => [
    ...paired(inked('M38 30Q24 0 35-8q13 4 12 36z', skin), flat('M40 24Q31 4 36-1q7 6 7 24z', ROSE)), inked(ROUND, skin),
    inked('M47 59h6v6h-6z', '#fff'), ...MUZZLE, ...WHISKERS,
  ] },
  mouse: { skin: '#b3aebd', draw: ({ skin }) => [
    ...paired(inked(oval(26, 26, 15), skin), flat(oval(26, 26, 10), ROSE)), inked('M28 46q0-21 22-21t22 21q-4 18-22 22-18-4-22-22z', skin),
    ...MUZZLE, ...WHISKERS,
  ] },
  horse: { skin: '#c98a5b', draw: ({ skin, trim }) => [
    inked('M48 18Q18 18 20 48q-6 14 2 26 12-2 16-20z', trim), ...paired(inked('M33 32q-6-12-1-20 9 4 11 13z', skin)),
    inked('M30 44q0-22 20-22t21 22q12 8 10 19-3 11-19 9Q30 68 30 44z', skin), light(oval(67, 61, 12.5, 10), 0.45),
    line('M66 57v1M75 55v1', INK, 2.6), line('M59 64q7 5 15 1'), inked('M38 27q10-14 24-3-2 11-14 13 3-7-10-10z', trim),
  ] },
  bird: { skin: '#4d9bff', draw: ({ skin, trim }) => [
    inked('M44 28Q30 18 34 10q8 0 13 9-2-14 6-14 5 5 2 14 5-7 11-4 0 8-10 13z', trim), inked(oval(50, 46, 22), skin),
    inked('M46 58q6 10 16 2z', '#e8862f'), inked('M44 55q6-8 15-4t11 11q-14-5-26-7z', GOLD),
  ] },
  frog: { skin: '#7ccb5a', eyes: [], draw: ({ skin }) => [
    ...paired(inked(oval(36, 34, 10), skin)), inked(oval(50, 52, 27, 17), skin), ...paired(...eyeball(36, 33, 6.5)),
    line('M33 53q17 13 34 0M47 47h0M53 47h0'),
  ] },
  fox: { skin: '#f58236', draw: ({ skin }) => [
    ...paired(inked('M27 40q-7-16-2-31 14 5 21 18z', skin), shade('M29 30l-1-15 11 11z', 0.6)), inked('M27 40q2-17 23-17t23 17l8 12Q66 66 50 69 34 66 19 52z', skin),
    ...paired(flat('M22 52q20-4 28 6v10q-15-3-28-16z', '#fff8ea')), ...MUZZLE,
  ] },
  lion: { skin: '#ffc45c', draw: ({ skin }) => [
    inked(bumpy(50, 46, 32, 31, 11, 1.28), '#b5602a'), ...paired(inked(oval(32, 28, 7), skin)), inked(oval(50, 47, 22, 21), skin), light(oval(50, 58, 11, 8), 0.55), ...MUZZLE,
  ] },
  elephant: { skin: '#a3aecb', draw: ({ skin }) => [
    ...paired(inked('M34 32Q6 16 8 46q4 28 26 14z', skin), flat('M29 37Q13 28 14 46q3 16 15 10z', ROSE)), inked(oval(50, 45, 22), skin), ...paired(inked('M39 58q-6 6-3 13 6-3 8-10z', BONE)),
    line('M50 58q-1 22 11 20 5-1 6-6', INK, 12.4), line('M50 54v4q-1 22 11 20 5-1 6-6', skin, 9), crease('M47 62h6M48 68h6'),
  ] },
  monkey: { skin: '#8f5c38', draw: ({ skin }) => [
    ...paired(inked(oval(25, 47, 9), skin), flat(oval(25, 47, 5), '#f3cba6')), inked('M46 25l2-8 4 5 5-4-1 8z', skin), inked(oval(50, 46, 23, 22), skin),
    flat(oval(42, 44, 9.5, 10) + oval(58, 44, 9.5, 10) + oval(50, 56, 15, 10), '#f3cba6'), line('M48 53h0M52 53h0M42 58q8 7 16 0'),
  ] },
  pig: { skin: '#ffb0c0', draw: ({ skin }) => [
    ...paired(...darker('M29 38q-8-10-4-20 12 0 18 9z', skin)), inked(ROUND, skin), ...darker(oval(50, 56, 9, 6.5), skin), line('M47 55v2M53 55v2', INK, 2.4),
  ] },
  cow: { skin: '#f7f3ea', draw: ({ skin }) => [
    ...paired(inked('M36 28q-9-5-6-16 4 8 13 11z', GOLD), inked('M31 35q-14-8-18 2 8 9 18 5z', skin)), inked(oval(50, 45, 22), skin), shade('M54 24q14 3 17 16-16 2-17-16z', 0.75),
    inked(oval(50, 61, 17, 10), ROSE), line('M44 58v1M56 58v1', INK, 2.6), line('M45 65q5 3 10 0', INK, 1.4),
  ] },
  sheep: { skin: '#f7f3ea', draw: ({ skin }) => [
    inked(bumpy(50, 43, 26, 24, 11, 1.26), skin), ...paired(inked('M34 40q-16-4-19 7 10 5 19 0z', '#d9b79c')), inked(oval(50, 49, 17, 19), '#d9b79c'), inked(bumpy(50, 30, 14, 6, 7, 1.5), skin), ...MUZZLE,
  ] },
  owl: { skin: '#a9794e', draw: ({ skin }) => [
    inked('M26 18l14 8q10-3 20 0l14-8-1 18q6 32-23 32T27 36z', skin), inked(oval(40, 45, 10.5) + oval(60, 45, 10.5), '#fff3d0'), inked('M46 53h8l-4 9z', GOLD),
  ], eyes: paired(flat(oval(41, 45, 5), INK), line('M42 43h0', '#fff', 3)) },
  skull: { skin: BONE, eyes: paired(flat(oval(41, 44, 6, 6.5), INK), line('M42 43h0', '#fff', 3)), draw: ({ skin }) => [
    inked('M28 42q0-22 22-22t22 22q0 12-10 15v6q0 5-12 5t-12-5v-6q-10-3-10-15z', skin), flat('M50 50l3 5h-6z', INK), line('M41 59q9 4 18 0M45 59v5M50 60v5M55 59v5', INK, 1.3),
  ] },
  monster: { skin: '#8d6f9c', eyes: paired(inked(oval(40, 43, 6), '#ffd95e'), flat(oval(41, 43, 2.8), INK), line('M32 34l14 4', INK, 3)), draw: ({ skin }) => [
    ...paired(inked('M34 34Q14 32 18 12q8 12 22 13z', BONE)), inked('M24 50q0-27 26-27t26 27q0 24-26 24T24 50z', skin),
    inked('M33 54h34q-2 15-17 15T33 54z', '#5a1d35'), flat('M36 55h28l-3.5 7-3.5-6-3.5 6-3.5-6-3.5 6-3.5-6-3.5 6z', '#fff'),
  ] },
  face: { draw: () => [inked('M43 56h14q-1 7-7 7t-7-7z', '#7a2a45')] },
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
