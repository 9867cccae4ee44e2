import type { droids as names } from '@cantina/shared/table/looks/parts.ts';
import {
  flat,
  glow as lit,
  INK,
  inked,
  light,
  line,
  oval,
  paired,
  shade,
  tube,
  type Drawing,
} from '../shape.ts';
import { IRON, STEEL, type Body } from './part.ts';

const little = (drive: Drawing): Body => ({
  box: [14, 45, 72, 93],
  usual: { head: 'screen', colour: '#8fdad2' },
  head: [50, 78, 1],
  chest: [50, 110, 0.85, 0.55],
  hand: [81, 96],
  crop: [0, 43, 100, 100],
  draw: ({ cloth }) => [
    ...tube('M50 94v8M36 105q-11 1-13 10M64 105q13 1 16-9', STEEL, 2.6),
    inked(oval(22, 116, 4) + oval(81, 95, 4), cloth),
    inked('M38 100h24q5 0 5 6l-3 15H36l-3-15q0-6 5-6z', cloth),
    inked(oval(54, 110, 4.5), '#5fe0a0'),
    ...drive,
  ],
});

// prettier-ignore
export const droids: Readonly<Record<(typeof names)[number], Body>> = {
  'thin-droid': {
    box: [18, 16, 64, 122], usual: { head: 'long', colour: 'sand', trim: 'red' }, head: [50, 46, 0.9], chest: [50, 88, 0.85, 0.95], hand: [76, 90],
    draw: ({ cloth, trim }) => [
      ...tube('M50 62v42M43 104l-3 15 2 16h-8M57 104l3 15-2 16h8M36 76l-9 13 1 13M64 76l3 15 9-1', cloth, 3.6),
      inked('M34 72h32l-6 22H40zM41 100h18v7H41z', cloth), line('M44 80h12', trim, 4), line('M40 119h0M60 119h0M27 89h0', IRON, 5),
    ],
  },
  'heavy-droid': {
    box: [2, 6, 96, 132], usual: { head: 'dome', colour: '#7f90ba', glow: 'red', trim: 'gold' }, head: [50, 36, 0.9], chest: [50, 80, 1.4, 1.1], hand: [88, 94],
    draw: ({ cloth, trim }) => [
      ...paired(...tube('M40 100l-3 28M20 68l-7 20', IRON, 8), inked('M46 116v21H22q0-7 7-8v-13z', cloth), inked(oval(12, 94, 9, 11), cloth)),
      inked('M36 94h28v13H36z', IRON), inked('M22 56h56l-9 40H31z', cloth), ...paired(inked(oval(20, 63, 12, 11), cloth)),
      line('M38 70h24', trim, 5), line('M41 81h18M43 87h14', INK, 1.8, 0.5),
    ],
  },
  'little-droid': little(paired(...tube('M43 118l-4 8 3 8', STEEL, 4), inked('M32 137q1-7 9-6 6 0 6 6z', '#eef1fa'))),
  roller: little([...tube('M34 127h32', STEEL, 4), ...paired(inked(oval(34, 127, 10), '#343a55'), inked(oval(34, 127, 5), '#eef1fa'), line('M34 127h0', INK, 3))]),
  barrel: {
    box: [16, 44, 68, 94], usual: { head: 'lens', colour: 'white', trim: 'blue' }, head: [50, 68, 0.85], chest: [50, 106, 1.1, 0.6], hand: [82, 100],
    draw: ({ cloth, trim }) => [
      ...tube('M50 80v8M30 100q-10 2-10 12M70 102h10', STEEL, 3), inked('M31 88h38q8 20 0 40H31q-8-20 0-40z', cloth), line('M31 96h38M31 120h38', trim, 4),
      line('M42 108h0M50 108h0M58 108h0', IRON, 4.5), ...tube('M30 132h40', IRON, 7), line('M32 132h0M44 132h0M56 132h0M68 132h0', STEEL, 4),
    ],
  },
  floater: {
    box: [10, 42, 80, 96], usual: { head: 'lens', colour: 'grey', glow: 'red', trim: 'orange' }, head: [50, 70, 0.9], chest: [50, 100, 0.8, 0.5], hand: [80, 104],
    draw: ({ cloth, trim, glow }) => [
      ...lit('M50 112v12', glow, 5), line('M40 135h20', glow, 3, 0.4), ...paired(inked('M34 74L12 62q-2 18 20 24z', trim), ...tube('M36 96q-12 0-15 9', STEEL, 2.4)),
      inked('M30 88h40q0 20-20 22-20-2-20-22z', cloth),
    ],
  },
  crawler: {
    box: [2, 62, 96, 76], usual: { head: 'jaws', colour: 'silver', trim: 'orange' }, head: [50, 88, 1], chest: [50, 114, 0.9, 0.4], hand: [86, 102],
    draw: ({ cloth, trim }) => [
      ...paired(...tube('M36 112L14 102 6 135M40 118l-14 2-2 15', IRON, 3.4), inked(oval(14, 102, 3.6), trim)), inked(oval(50, 114, 20, 11), cloth),
    ],
  },
  walker: {
    box: [0, -22, 104, 160], usual: { head: 'dome', colour: 'silver', trim: 'orange', glow: 'red' }, head: [50, 2, 0.8], chest: [50, 42, 1.3, 0.8],
    draw: ({ cloth, trim }) => [
      ...tube('M38 62L16 96l16 36M62 62L52 98l18 34', IRON, 7), inked(oval(16, 96, 7) + oval(52, 98, 7), trim), inked('M18 137q2-10 14-10t16 10zM56 137q2-10 14-10t16 10z', cloth),
      ...tube('M76 38h24M74 50h20', STEEL, 3.5), inked('M24 20h48l12 14-6 28-14 8H30L16 50z', cloth), line('M25 34h50', trim, 5), shade('M18 52h61l-2 9-13 8H31z'),
    ],
  },
  tank: {
    box: [-14, 44, 136, 94], usual: { head: 'dome', colour: '#db9350', glow: 'red', trim: 'cream' }, head: [44, 68, 0.9], chest: [48, 104, 1.5, 0.5],
    draw: ({ cloth, trim }) => [
      ...tube('M62 80h50', STEEL, 6), inked('M108 73h12v14h-12z', IRON), inked('M-6 116l16-28h72l22 28z', cloth), line('M14 100h66', trim, 4), light('M11 89h70l3 4H9z'),
      ...tube('M0 125h96', IRON, 21), line('M2 125h0M25 125h0M48 125h0M71 125h0M94 125h0', STEEL, 14), flat(oval(2, 125, 2) + oval(48, 125, 2) + oval(94, 125, 2), INK),
    ],
  },
};
