import type { ships as shipNames } from '@cantina/shared/table/looks/parts.ts';
import { flat, glow as lit, INK, inked, light, line, oval, shade, tube } from '../shape.ts';
import { GLASS, IRON, STEEL, WOOD, type Body } from './part.ts';

// Each has a canvas of its own, with the nose to the right.

// prettier-ignore
export const ships: Readonly<Record<(typeof shipNames)[number], Body>> = {
  fighter: {
    box: [0, 2, 132, 82], usual: { colour: 'white', trim: 'blue' }, chest: [64, 47, 1, 0.35],
    draw: ({ cloth, trim, glow }) => [
      ...lit('M7 46h14', glow, 8), ...tube('M34 8h42', STEEL, 2.4), inked('M34 38L20 6h20l32 30z', trim), shade('M34 38L20 6h20l32 30z'), inked('M18 36h16v20H18z', IRON),
      inked('M56 34q4-17 20-14t22 20z', GLASS), line('M65 28q4-5 11-4', '#fff', 2.6, 0.8), inked('M28 36q0-4 6-4h34q40 4 62 18-22 12-62 11H34q-6 0-6-4z', cloth), shade('M29 54h92q-20 7-53 6H33z'),
      inked('M108 40q13 4 22 10-9 5-22 8-4-9 0-18z', trim), line('M92 47h0M83 46h0', IRON, 3.4), ...tube('M30 79h54', STEEL, 2.4), inked('M36 48h38L44 81H20z', trim), line('M34 68h15', '#fff', 3.4, 0.85),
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
    box: [0, 0, 190, 100], usual: { colour: 'silver', trim: 'red', size: 'big' }, chest: [90, 62, 2, 0.5],
    draw: ({ cloth, trim, glow }) => [
      ...lit('M8 46h14M8 64h14M18 82h12', glow, 7), ...tube('M50 12V2M98 35l22-7M130 41l20-6', STEEL, 2.4), inked(oval(97, 40, 9, 8) + oval(129, 46, 8, 7), IRON),
      inked('M48 32l4-14h14l8 14z', IRON), inked('M38 10h40l8 6-8 6H38z', cloth), line('M56 16h20', GLASS, 3.4), inked('M32 42l6-13h42l8 13z', cloth),
      inked('M28 74h90l-14 18H42l-14-4z', IRON), line('M56 85h36', glow, 4), inked('M20 38h14v34H20z', IRON), inked('M30 38h62l62 10 34 16-10 8-50 6H30z', cloth), shade('M31 65h155l-8 6-50 6H31z', 0.25),
      flat('M146 48l9 1 7 4-8 20-14 2zM135 46l5 1-6 29h-5z', trim), line('M62 39v25M96 40v24', INK, 1.3, 0.35), line('M39 51h4M50 51h4M70 51h4M82 51h4M105 54h4M116 54h4', '#fff3b0', 4), line('M40 71h76', trim, 3),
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
    box: [0, 0, 130, 80], usual: { colour: '#e0783c', trim: 'cream' }, head: [56, 24, 0.66], chest: [68, 52, 1.4, 0.3], crop: [0, -22, 130, 130],
    draw: ({ glow }) => [
      ...lit('M4 33h10', glow, 6), line('M28 71h24M84 71h24M34 77h12M90 77h12', glow, 2.6, 0.7), inked('M34 44V24q10-3 11 20z', '#5d3f28'), line('M74 42l-5-10', INK, 3), inked('M76 42l1-22q16 4 22 22z', GLASS),
    ],
    over: ({ cloth, trim }) => [
      inked('M28 58h24v7H28zM84 58h24v7H84z', IRON), inked('M14 42q0-4 6-4h22q10 6 30 1h24q30 2 32 15 0 7-14 7H24q-10 0-10-8z', cloth), line('M20 52h92', trim, 4),
      inked('M12 25h16q12 8 0 17H12q-4-9 0-17z', STEEL), line('M18 28v11', INK, 1.6, 0.5), inked(oval(120, 51, 3.4), '#fff3b0'),
    ],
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
