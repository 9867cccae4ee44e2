import type { ships as shipNames, things as thingNames } from '@cantina/shared/table/looks/parts.ts';
import { flat, glow as lit, INK, inked, light, line, oval, shade, sparkle, tube } from '../shape.ts';
import { GLASS, GOLD, IRON, STEEL, WOOD, type Body } from './part.ts';

// Each has a canvas of its own, with the nose to the right.

// prettier-ignore
export const ships: Readonly<Record<(typeof shipNames)[number], Body>> = {
  fighter: {
    box: [0, 8, 130, 72], usual: { colour: 'white', trim: 'blue' }, chest: [60, 45, 1, 0.35],
    draw: ({ cloth, trim, glow }) => [
      ...lit('M7 45h14', glow, 6), ...tube('M30 13h38M30 76h42', STEEL, 2), inked('M36 40L24 12h16l28 26z', trim), inked('M20 38h14v14H20z', IRON),
      inked('M56 37q12-18 34 2z', GLASS), inked('M30 36h44q34 2 54 12-26 8-54 8H30z', cloth), shade('M31 50h86q-20 5-43 5H31z'), line('M100 42v9', trim, 5),
      inked('M38 48h32L42 77H24z', trim),
    ],
  },
  raider: {
    box: [0, 4, 120, 84], usual: { colour: 'grey', trim: 'red', glow: 'red' }, chest: [54, 46, 0.9, 0.35],
    draw: ({ cloth, trim, glow }) => [
      ...lit('M8 46h14', glow, 5), inked('M34 40L10 20l16 1-6-13 18 5 2-7q50 0 74 26-30-14-54-8l4 16zM34 52L10 72l16-1-6 13 18-5 2 7q50 0 74-26-30 14-54 8l4-16z', cloth),
      line('M46 14q24 0 40 6M46 78q24 0 40-6', trim, 3.4), inked('M22 46q8-14 40-14 26 2 36 18-10-4-14 0-6 10-22 10-32 0-40-14z', cloth), light('M32 42q18-10 42-6-22 0-42 6z'),
      inked('M62 40l17 4q-12 9-17-4z', glow),
    ],
  },
  freighter: {
    box: [8, 14, 138, 60], usual: { colour: '#dfe5f3', trim: '#ee5f4b', size: 'big' }, chest: [80, 48, 1.4, 0.4],
    draw: ({ cloth, trim, glow }) => [
      ...lit('M17 41.5h9M17 55.5h9', glow, 5.5), ...tube('M92 28h22M110 67h18', STEEL, 2.6), inked('M48 38L36 19h13l22 17z', trim),
      inked('M27 36h20v11H27zM27 50h20v11H27zM79 35a9 9 0 0 1 18 0zM102 60h12v10h-8z', '#7b87a6'), inked('M40 39l8-5h58q24 1 38 19-6 9-28 10H48l-8-5z', cloth),
      shade('M41 55h100q-8 6-25 7H48l-7-4z'), flat('M93 35h7l-5 27h-7zM103 35h3l-5 27h-3z', trim), inked('M113 39q12 2 20 10h-22z', '#5cd0ff'),
      line('M58 43h0M68 43h0M78 43h0', '#24488f', 4.5), inked('M58 52h26L66 72H48z', trim),
    ],
  },
  cruiser: {
    box: [0, 0, 190, 88], usual: { colour: 'silver', trim: 'red', size: 'big' }, chest: [90, 56, 2, 0.5],
    draw: ({ cloth, trim, glow }) => [
      ...lit('M8 46h14M8 64h14', glow, 7), ...tube('M60 12V2M100 34l20-6M128 38l20-6', STEEL, 2.2), inked('M46 36l8-14h-8V12h38l-8 10 4 14z', cloth), line('M53 17h22', '#24488f', 3.4),
      inked('M36 34L14 14h14l26 22zM60 70L30 86h32l44-16z', trim), inked('M20 38h14v34H20z', IRON), inked('M30 32h58l6 5 62 5 32 16-26 12H94l-6 6H30z', cloth), shade('M31 62h146l-15 7H94l-6 6H31z'),
      flat('M146 42l9 1-6 26h-9zM137 41h4l-6 28h-4z', trim), line('M44 48h0M56 48h0M68 48h0M80 48h0M100 52h0M112 52h0M124 52h0', '#24488f', 5), inked('M160 49l14 8h-16z', GLASS),
    ],
  },
  saucer: {
    box: [0, 4, 120, 86], usual: { colour: 'silver', trim: 'purple', glow: 'green' }, head: [60, 31, 0.74], chest: [60, 58, 1.4, 0.3], crop: [8, -4, 104, 104],
    draw: ({ glow }) => [flat('M44 70h32l12 20H32z', glow, 0.35), inked('M28 48q0-43 32-43t32 43z', GLASS)],
    over: ({ cloth, trim, glow }) => [
      line('M35 30q2-13 12-18', '#fff', 3, 0.7), inked(oval(60, 66, 26, 8), trim), inked('M2 58q20-13 58-13t58 13q-16 11-58 11T2 58z', cloth), line('M24 58h0M48 60h0M72 60h0M96 58h0', glow, 6),
    ],
  },
  rocket: {
    box: [0, 8, 130, 70], usual: { colour: 'white', trim: 'red', glow: 'orange' }, chest: [66, 43, 1.1, 0.4],
    draw: ({ cloth, trim, glow }) => [
      inked('M30 33Q10 32 2 43q8 11 28 10z', glow), light('M30 38q-12 0-16 5 4 5 16 5z', 0.8), inked('M58 28Q42 8 20 10l14 24zM58 58Q42 78 20 76l14-24z', trim),
      inked('M28 32q60-26 100 11-40 37-100 11z', cloth), inked('M104 28q13 5 24 15-11 10-24 15-6-15 0-30z', trim), inked(oval(78, 42, 11), STEEL), inked(oval(78, 42, 7), GLASS),
    ],
  },
  speeder: {
    box: [0, 6, 130, 70], usual: { colour: '#c9814a', trim: 'cream' }, head: [58, 28, 0.62], chest: [64, 52, 1.4, 0.3], crop: [4, -18, 122, 122],
    draw: ({ glow }) => [...lit('M4 51h10', glow, 5), line('M32 69h66M46 75h38', glow, 2.4, 0.6), inked('M36 44V26q8-2 9 18z', IRON), inked('M76 42l2-16q14 2 20 17z', GLASS)],
    over: ({ cloth, trim }) => [inked('M20 42L10 18h10l18 22h52q36 0 37 14-2 9-22 9H26z', cloth), line('M56 51h54', trim, 4),
      inked('M14 42h28q16 8 0 18H14q-5-9 0-18z', STEEL), line('M20 45v12M27 45v12', INK, 1.6, 0.5), inked(oval(120, 53, 3), '#fff3b0'),],
  },
  boat: {
    box: [0, -20, 140, 116], usual: { colour: 'bronze', trim: 'cream' }, chest: [70, 76, 1.4, 0.35],
    draw: ({ cloth, trim, glow }) => [
      ...lit('M6 76h14', glow, 5), ...tube('M70 64v-82', WOOD, 2.5), inked('M70-18l-20 5 20 6z', '#ee4b4b'), inked('M75-8q44 22 40 60H75q10-30 0-60zM64 4Q34 24 32 50h32z', trim),
      inked('M14 52h24l4 10h66l30-12q-8 44-48 44H44Q20 92 14 52z', cloth), shade('M26 82h92q-10 11-28 11H44z'), line('M52 73h0M72 73h0M92 73h0', GLASS, 7),
    ],
  },
  teapot: {
    box: [-8, 0, 146, 92], usual: { colour: '#d9844f', trim: 'teal' }, chest: [62, 58, 1.4, 0.5],
    draw: ({ cloth, trim, glow }) => [
      ...lit('M2 78h22', glow, 5), ...tube('M30 36Q0 26 6 50q3 14 22 16', trim, 6), inked('M94 50q14 0 18-22h16q-6 44-34 46z', cloth), light(oval(124, 18, 6) + oval(131, 7, 5), 0.7),
      inked(oval(62, 10, 5), trim), inked('M38 26q24-24 48 0z', trim), inked('M22 72h16v12H22z', IRON), inked('M38 24h48q34 34 2 66H36q-30-32 2-66z', cloth), shade('M29 78h68l-9 11H36z'),
      inked(oval(44, 52, 7) + oval(63, 52, 7) + oval(82, 52, 7), GLASS),
    ],
  },
};

// prettier-ignore
export const things: Readonly<Record<(typeof thingNames)[number], Body>> = {
  chest: {
    box: [0, 0, 80, 66], usual: { colour: 'bronze' }, chest: [40, 44, 1.2, 0.4],
    draw: ({ cloth, glow }) => [
      inked('M4 65V28Q4 8 22 8h36q18 0 18 20v37z', cloth), line('M18 11v52M62 11v52', GOLD, 5), line('M4 33h72'), inked('M33 27h14v17H33z', GOLD), line('M40 33v5', INK, 3), flat(sparkle(73, 8, 8), glow),
    ],
  },
  crystal: {
    box: [0, 0, 70, 80], usual: { colour: 'purple' }, chest: [35, 50, 0.8, 0.5],
    draw: ({ cloth, glow }) => [
      inked('M20 79L3 48l4-14 14 8 10 37zM50 79l17-26-2-14-14 6-10 34z', cloth), inked('M26 79l-6-58L35 2l15 19-6 58z', cloth), light('M27 78l-6-57L35 4v74z'), flat(sparkle(59, 16, 9), glow),
    ],
  },
  door: {
    box: [0, 0, 100, 140], usual: { colour: 'grey', trim: 'gold', glow: 'red' }, chest: [50, 80, 1.6, 1.2],
    draw: ({ cloth, trim, glow }) => [
      inked('M2 139V26L24 2h52l22 24v113z', IRON), inked('M13 139V31l16-18h42l16 18v108z', cloth), line('M50 13v126'), line('M20 126l8-9M36 126l8-9M56 126l8-9M72 126l8-9', trim, 5),
      inked(oval(50, 70, 14), STEEL), inked(oval(50, 70, 7), glow),
    ],
  },
};
