import { type Drawing, flat, INK, inked, line, oval, paired, tube } from '../../../art/shape';
import { humanFace, neck, SHOULDERS, sky } from './face';
import { pick, type Row } from '../../../art/look';

const SKIN = '#c98a5b';
const STEEL = '#a5b0cb';
const HAND = inked(oval(80, 70, 6), SKIN);
const HAIR = inked('M30 42q-4-24 9-25h22q13 1 9 25l-5-11q-15 4-30 0z', '#30242e');

// prettier-ignore
const WEAPONS: Row<Drawing> = [
  ['twin|pistol', paired(inked('M80 68l2-23h6l-1 14 2 2-1 10z', STEEL), line('M85 43h0', '#7fe3ff', 5), HAND)],
  ['heavy|cannon', [
    inked('M77 54V27h14v27z', STEEL), line('M81.5 28v24M86.5 28v24'),
    inked('M75 31h18v5H75zM73 49h21v19H73z', '#6b789c'), line('M79 56h9', '#ffb547', 3.5), HAND,
  ]],
  ['blaster|rifle', [
    ...tube('M84 48l3-21', STEEL, 2.5), inked('M76 76l4-32 9 1-4 32z', STEEL),
    line('M84 50l-1 9', '#7fe3ff', 2.4), HAND,
  ]],
];

// prettier-ignore
const ARMOURS: Row<readonly [plate: string, wear: Drawing]> = [
  ['shin', ['#fff', [
    flat('M63 76l2 6 6 2-6 2-2 6-2-6-6-2 6-2z', '#5cd0ff'), flat('M19 21l2 6 6 2-6 2-2 6-2-6-6-2 6-2z', '#fff'),
  ]]],
  ['beaten|batter|dent', ['#aeb5c6', [line('M62 76l-4 6 5 3-4 7M35 84l7 6M39 81l5 4M25 76l3 5-4 3', INK, 1.5)]]],
  ['stain|mud|dirt', ['#e3d5b0', [
    flat(oval(39, 88, 7, 5) + oval(62, 84, 5, 4) + oval(56, 93, 4, 3) + oval(28, 77, 4, 3), '#7a5228', 0.85),
  ]]],
];

const STRIPES: Row<readonly [paint: string, sky: string]> = [
  ['red', ['#ee4b4b', '#80293d']],
  ['blue', ['#3d8bff', '#24488f']],
  ['gold|yellow', ['#ffb51f', '#86591a']],
  ['green', ['#35bd6c', '#17614f']],
];

// prettier-ignore
const MARKS: Row<Drawing> = [
  ['goatee|beard', [HAIR, line('M42 62q-1-8 8-7.5 9-.5 8 7.5', '#30242e', 2.8), flat('M41 61l9 2 9-2q-2 11-9 11t-9-11z', '#30242e')]],
  ['shave|bald', [line('M38 29q3-4 9-5', '#fff', 2.6, 0.6)]],
  ['scar', [HAIR, line('M63 36l-1 5M61 51l-2 7M58 53l6 2M60 36l6 2', '#ffd9c4', 2.2)]],
  ['bracelet|finger', [
    HAIR, ...tube('M27 94l-6-21', '#343a55', 9), inked(oval(20, 69, 6.5), SKIN),
    ...tube('M17 80l12-4', '#5fe0a0', 2.2), ...tube('M18 80v7M24 78l2 8M29 76l4 6', '#ffe9b8', 2.6),
  ]],
];

/** Bareheaded, because half of the look is on the face. */
export function trooper(look: readonly string[]): Drawing {
  const [plate, wear] = pick(ARMOURS, look[1]);
  const [paint, backdrop] = pick(STRIPES, look[2]);
  return [
    ...sky(backdrop),
    inked(SHOULDERS, plate),
    line('M47 80v22M53 80v22', paint, 4),
    ...neck(SKIN),
    inked('M38 68q12 7 24 0l2 6q-14 10-28 0z', '#343a55'),
    ...paired(inked('M8 92q0-24 25-22l3 9q-7 14-28 13z', plate), line('M18 76l7 11M26 73l5 9', paint, 4)),
    ...wear,
    ...humanFace(SKIN),
    ...paired(line('M37 39q4-2.5 8-1', '#30242e', 2.2)),
    // A headset, so the bust still says "soldier" at 40 px.
    ...paired(inked('M31 39h-4q-4 8 0 16h4z', plate), line('M27.5 44v6', paint, 2.4)),
    ...pick(WEAPONS, look[0]),
    ...pick(MARKS, look[3]),
  ];
}
