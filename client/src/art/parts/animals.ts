import type { animalHeads } from '@cantina/shared/table/looks/parts.ts';
import { bumpy, flat, INK, inked, light, line, oval, paired, shade, type Drawing } from '../shape.ts';
import { crease, darker, eyeball, type Head } from './heads.ts';
import { BONE, GOLD, ROSE } from './part.ts';

const ROUND = oval(50, 46, 24, 22);
const MUZZLE = [flat(oval(50, 53, 3.4, 2.4), INK), line('M43 58q4 4 7-1 3 5 7 1', INK, 1.5)];
const WHISKERS = paired(line('M33 54l-13-2M33 58l-12 3', INK, 1.2));

const snout = (skin: string): Drawing => [
  inked('M28 44q0-22 22-22 18 0 21 18 8 0 11-4 11 0 11 15t-19 16H50q-22 0-22-23z', skin),
  inked('M66 60l3 6 3-6zM78 59l3 6 3-7z', '#fff'),
  line('M52 57q18 7 39-1'),
  line('M85 44v1', INK, 3.4),
  crease('M45 28h10M47 33h10'),
];

// prettier-ignore
export const animals: Readonly<Record<(typeof animalHeads)[number], Head>> = {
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
  monster: { skin: '#8d6f9c', eyes: paired(inked(oval(40, 43, 6), '#ffd95e'), flat(oval(41, 43, 2.8), INK), line('M32 34l14 4', INK, 3)), draw: ({ skin }) => [
    ...paired(inked('M34 34Q14 32 18 12q8 12 22 13z', BONE)), inked('M24 50q0-27 26-27t26 27q0 24-26 24T24 50z', skin),
    inked('M33 54h34q-2 15-17 15T33 54z', '#5a1d35'), flat('M36 55h28l-3.5 7-3.5-6-3.5 6-3.5-6-3.5 6-3.5-6-3.5 6z', '#fff'),
  ] },
  face: { draw: () => [inked('M43 56h14q-1 7-7 7t-7-7z', '#7a2a45')] },
};
