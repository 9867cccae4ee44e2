import type { creatures as names } from '@cantina/shared/table/looks/parts.ts';
import { bumpy, flat, INK, inked, light, line, oval, paired, shade, sparkle, tube } from '../shape.ts';
import { BAT_WING, WING_BONES } from './gear.ts';
import { BONE, GOLD, IRON, WOOD, type Body } from './part.ts';

// prettier-ignore
export const creatures: Readonly<Record<(typeof names)[number], Body>> = {
  dragon: {
    box: [-22, 2, 140, 136], usual: { head: 'dragon', trim: 'orange' }, head: [52, 42, 1], chest: [50, 96, 1.1, 0.9], hand: [94, 102],
    draw: ({ skin, trim }) => [
      ...paired(inked(BAT_WING, trim), line(WING_BONES, INK, 1.5, 0.4)),
      inked('M-10 104l-11 2 4-20 16 11z', trim), inked('M34 134Q-12 142-12 100l5-2q8 22 39 12z', skin),
      inked('M38 58q-16 30-13 56 3 21 25 21t25-21q3-26-11-56z', skin), inked('M50 72q-15 8-15 38 0 21 15 21t15-21q0-30-15-38z', BONE),
      line('M40 88h20M37 100h26M37 112h26M40 123h20', INK, 1.4, 0.3),
      ...paired(inked('M38 137H15q-1-7 6-8-7-20 7-21 12 3 10 29z', skin), line('M21 137v-3M27 137v-3')), ...tube('M32 84q-6 8 2 14M68 86q10 16 24 16', skin, 6.5),
    ],
  },
  beast: {
    sideOn: true, box: [-8, 46, 112, 92], usual: { head: 'dog' }, head: [72, 80, 1], chest: [40, 106, 1, 0.55],
    draw: ({ skin }) => [
      ...tube('M12 100Q-6 96-2 76M28 114v19h3M68 114v19h3', skin, 7.5),
      inked('M8 106q0-17 22-17h30q16 2 14 20-2 10-12 12v10q6 1 5 6H50v-15H24l-2 9q6 1 5 6H10z', skin), light(oval(42, 114, 15, 6), 0.3),
    ],
  },
  lizard: {
    sideOn: true, box: [-44, 62, 176, 76], usual: { head: 'dragon', trim: 'yellow' }, head: [92, 98, 0.9], chest: [42, 110, 1.2, 0.5],
    draw: ({ skin, trim }) => [
      inked('M-8 108l0-16 13 8 5-19 12 13 10-18 9 16 13-14 5 17 13-8v22z', trim), ...tube('M26 122l4 11h5M74 120l4 13h5', skin, 8),
      inked('M-42 96q16 18 40 6 40-20 84-4v22q-44 16-84 6-34-2-40-30z', skin), light('M4 122q38 4 76-6v4q-42 14-76 2z'), ...tube('M14 118l-4 15h7M58 118l-2 15h7', skin, 8),
    ],
  },
  bird: {
    box: [0, 30, 100, 108], usual: { head: 'bird', trim: 'red' }, head: [52, 68, 0.95], chest: [50, 102, 1, 0.6],
    draw: ({ skin, trim }) => [
      ...paired(...tube('M42 120v15m-6 1l6-3 4 3', GOLD, 2.4), inked('M34 88Q16 86 2 70q-3 14 5 20-2 10 8 12 2 10 18 8z', trim)),
      inked(oval(50, 102, 23, 22), skin), light(oval(51, 107, 14, 14), 0.55),
    ],
  },
  serpent: {
    box: [-4, 14, 104, 124], usual: { head: 'dragon', trim: 'yellow' }, head: [58, 48, 0.9], chest: [54, 92, 0.6, 0.7],
    draw: ({ skin, trim }) => [
      ...tube('M20 126Q0 122 4 104', skin, 6), ...tube('M24 128h52', skin, 16), ...tube('M32 114h34q16-4-4-20T54 64', skin, 16),
      line('M28 125v6M44 126v6M60 126v6M76 125v6M38 111v6M54 111v6M63 100l5-3M50 83l6-2', trim, 4),
    ],
  },
  bug: {
    box: [-10, 58, 120, 80], usual: { head: 'face', skin: 'purple', trim: 'yellow' }, head: [50, 98, 0.9], chest: [50, 114, 0.9, 0.4],
    draw: ({ skin, trim }) => [
      ...paired(...tube('M32 98Q0 66-6 134M32 106Q10 90 10 135M36 114q-12 0-10 21', skin, 3.5), line('M44 82q-2-14-10-17', INK, 2.4), inked(oval(33, 64, 4), trim)),
      inked(oval(50, 102, 27, 23), skin), light(oval(40, 87, 7, 3)),
    ],
  },
  fluff: {
    box: [12, 62, 76, 76], usual: { head: 'face', skin: 'pink' }, head: [50, 96, 1.05], chest: [50, 116, 1.1, 0.45], hand: [84, 108],
    draw: ({ skin }) => [inked(oval(37, 132, 10, 5) + oval(63, 132, 10, 5), GOLD), inked(bumpy(50, 100, 36, 35, 18, 0.84), skin), light(oval(50, 118, 17, 9), 0.3)],
  },
  blob: {
    box: [2, 56, 96, 82], usual: { head: 'face', skin: 'green' }, head: [52, 92, 1.15], chest: [50, 116, 1.3, 0.45], hand: [88, 108],
    draw: ({ skin }) => [
      inked('M14 137q-14-2-6-11 8-6 9-26 2-40 35-40t33 40q0 20 8 26 8 10-8 11z', skin), line('M27 86q3-14 16-18', '#fff', 4, 0.6),
      light(oval(30, 122, 4) + oval(72, 124, 3) + oval(64, 130, 2)),
    ],
  },
  snail: {
    box: [-24, 40, 124, 98], usual: { head: 'stalks', skin: 'yellow' }, head: [66, 72, 1], chest: [62, 110, 1.1, 0.55], hand: [92, 106],
    draw: ({ skin, trim }) => [
      inked('M-22 137q18-14 60-18 8-10 8-40h40q14 44 4 58z', skin), light('M62 96h20q8 24 3 38H56q8-16 6-38z'),
      inked(oval(20, 104, 27), trim), line('M21 104q-6-5-8 2t9 9 12-14-17-14-20 22', INK, 1.8, 0.5),
    ],
  },
  octopus: {
    box: [-8, 40, 116, 98], usual: { head: 'face', skin: 'purple' }, head: [50, 82, 1.15], chest: [50, 104, 1.1, 0.5], hand: [100, 92],
    draw: ({ skin }) => [
      ...paired(...tube('M28 100Q2 120 0 92M36 106q-4 34-26 24M46 108q2 26-12 25', skin, 7.5)),
      inked('M24 104Q6 44 50 42t26 62q-26 14-52 0z', skin), light(oval(36, 57, 5) + oval(48, 51, 3)),
    ],
  },
  whale: {
    sideOn: true, box: [-44, 40, 176, 98], usual: { head: 'face', skin: 'blue', glow: 'yellow' }, head: [92, 94, 1.1], chest: [50, 100, 1.4, 0.6],
    draw: ({ skin, glow }) => [
      inked('M-18 84q-22-2-24-24 16 0 22 10 4-14 20-14 2 20-10 28 8 14 24 6 24-30 68-28 48 2 48 40 0 34-60 34-80 0-88-52z', skin),
      light('M14 122q56 10 114-10-8 23-58 23-36 0-56-13z', 0.55), inked('M52 112q-4 20-22 24-2-16 8-26z', skin),
      line('M30 94h0M43 85h0M57 78h0', glow, 6), flat(sparkle(84, 48, 9) + sparkle(100, 50, 5), glow),
    ],
  },
  fish: {
    sideOn: true, box: [-22, 50, 134, 88], usual: { head: 'face', skin: 'orange', trim: 'yellow' }, head: [74, 98, 0.95], chest: [36, 102, 0.8, 0.8],
    draw: ({ skin, trim }) => [
      inked('M8 102Q-4 80-20 76q2 18 10 27-8 9-10 27 16-4 28-24zM64 76Q54 54 32 52q6 14 0 30z', trim), inked('M0 103q26-31 62-31 38 2 48 31-10 31-48 31-36 0-62-31z', skin),
      light('M18 118q44 6 88-6-14 21-44 21-26 0-44-15z', 0.5), line('M46 92q-4 8 0 16M39 94q-3 6 0 12', INK, 1.5, 0.35), inked('M52 116q-4 18-20 20 0-14 8-22z', trim),
    ],
  },
  dinosaur: {
    box: [-34, 10, 148, 128], usual: { head: 'reptile', trim: 'orange' }, head: [62, 42, 1.15], chest: [46, 96, 1, 0.8], hand: [102, 98],
    draw: ({ skin, trim }) => [
      inked('M40 44l-14 2 8 10-14 5 9 9-15 5 8 9-15 2 5 11-15-1 3 11 44 4z', trim), inked('M56 112h18v17q10 1 9 8H58z', skin), shade('M56 112h18v17q10 1 9 8H58z'),
      inked('M40 54Q30 104-32 96q22 32 80 30 36-2 28-62z', skin), light('M64 72h12q5 36-16 50-8-26 4-50z', 0.5),
      inked('M24 108q2-14 16-13t12 18l-6 15q12 1 11 9H30l2-14q-9-5-8-15z', skin), line('M51 137v-3M45 137v-3'), ...tube('M62 84q16 14 36 14', skin, 6),
    ],
  },
  turtle: {
    sideOn: true, box: [-14, 66, 130, 72], usual: { head: 'face', skin: 'green', trim: 'bronze' }, head: [92, 98, 0.85], chest: [36, 100, 1, 0.5],
    draw: ({ skin, trim }) => [
      ...tube('M0 120l-9 3', skin, 4), ...tube('M14 120v11M58 120v11M68 116l16-8', skin, 11), inked(oval(92, 100, 22, 20), skin), inked('M-2 118q0-46 38-46t38 46z', trim),
      line('M26 86h20l7 13-7 13H26l-7-13zM26 86l-5-10M46 86l5-10M19 99H3M53 99h16', INK, 1.6, 0.45), light('M27 87h18l6 12-6 12H27l-6-12z', 0.25), ...tube('M-2 119h76', BONE, 5),
    ],
  },
  penguin: {
    box: [8, 48, 84, 90], usual: { head: 'face', skin: 'black' }, head: [50, 78, 0.95], chest: [50, 110, 1, 0.55], hand: [86, 108],
    draw: ({ skin }) => [
      ...paired(inked(oval(38, 133, 10, 4.5), GOLD), inked('M28 88Q10 100 10 116q12-2 18-12z', skin)), inked('M50 50q26 0 28 40 6 42-28 42T22 90q2-40 28-40z', skin),
      flat('M50 72q-4-10-12-8-10 4-7 26-8 38 19 38t19-38q3-22-7-26-8-2-12 8z', '#fff'),
    ],
    over: () => [inked('M41 86q9-5 18 0l-9 10z', GOLD)],
  },
  bee: {
    sideOn: true, box: [-6, 52, 106, 86], usual: { head: 'face', skin: 'yellow', extras: ['antennae'] }, head: [70, 104, 0.9], chest: [40, 110, 0.9, 0.5],
    draw: ({ skin }) => [
      inked('M44 88Q10 78 18 60q18-8 28 26zM48 86q-8-34 10-32 12 10-8 32z', '#dff3ff'), inked('M10 104l-14 7 15 5z', IRON), inked(oval(52, 109, 44, 27), skin),
      flat('M20 91l10-5q-8 23 0 46l-10-5q-6-18 0-36zM39 84l10-1q-9 26 0 52l-10-1q-8-25 0-50z', '#38344d'),
    ],
  },
  butterfly: {
    box: [-8, 44, 116, 94], usual: { head: 'face', skin: 'purple', trim: 'pink', extras: ['antennae'] }, head: [50, 78, 0.75], chest: [50, 112, 0.5, 0.5],
    draw: ({ skin, trim }) => [
      ...paired(inked('M46 104q-14 40-34 30-12-12 10-26Q-14 100-4 58q34-6 50 46z', trim), light(oval(12, 80, 8) + oval(23, 123, 5), 0.7)),
      inked(oval(50, 113, 9, 23), skin), line('M43 108h14M43 118h14', INK, 1.4, 0.4), inked(oval(50, 79, 18, 17), skin),
    ],
  },
  snowman: {
    box: [-4, 22, 108, 116], usual: { head: 'face', skin: 'white', extras: ['muffler'] }, head: [50, 50, 1], chest: [50, 96, 1.1, 0.9], hand: [94, 84],
    draw: ({ skin }) => [
      ...paired(...tube('M24 96L2 80m8 6l-1-11', WOOD, 2.6)), inked(oval(50, 104, 33), skin), shade('M76 86q12 40-26 49 42 2 31-41z', 0.12), line('M50 98h0M50 110h0M50 122h0', IRON, 6), inked(oval(50, 50, 25), skin),
    ],
    over: () => [inked('M49 52l20 4-19 3z', '#ff9440')],
  },
  ghost: {
    box: [2, 24, 96, 114], usual: { head: 'face', skin: 'white' }, head: [50, 60, 1.15], chest: [50, 98, 1.2, 0.7], hand: [90, 82],
    draw: ({ skin }) => [
      inked('M20 62q0-36 30-36t30 36v12q16-2 14 8-3 8-14 12l3 36q-8 4-14-7-9 16-19 0-10 16-19 0-6 11-14 7l3-36Q9 90 6 82q-2-10 14-8z', skin),
      shade('M72 50q8 40 2 74l8 5-3-35V62z', 0.12),
    ],
  },
  tree: {
    box: [-6, -14, 112, 152], usual: { head: 'face', skin: 'bronze', trim: 'green' }, head: [50, 74, 1], chest: [50, 108, 1, 0.6], hand: [92, 78],
    draw: ({ skin, trim }) => [
      ...paired(...tube('M32 96Q14 96 8 78m6 11l-11 1', skin, 5)), inked('M16 137q14-8 13-30V44h42v63q-1 22 13 30H60l-10-7-10 7z', skin),
      line('M38 104v16M60 100v12M50 112v8', WOOD), inked(bumpy(50, 22, 46, 29, 10, 1.28), trim), line('M28 22h0M52 6h0M70 28h0M46 34h0', '#ff7b72', 7),
    ],
  },
  cloud: {
    box: [-10, 24, 120, 114], usual: { head: 'face', skin: 'silver', glow: 'yellow' }, head: [50, 60, 1.2], chest: [50, 84, 1.3, 0.5],
    draw: ({ skin, glow }) => [
      inked('M46 90l-9 26h11l-5 21 23-29H54l8-18z', glow), line('M20 104l-4 10M26 122l-3 8M82 104l-4 10M76 124l-3 8', '#8fd0ff', 3),
      inked(bumpy(50, 64, 50, 30, 9, 1.36), skin),
    ],
  },
};
