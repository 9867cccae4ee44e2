import type { Choice } from '@cantina/shared/story/looks/look.ts';
import { bumpy, flat, INK, inked, line, oval, paired, tube } from '../shape.ts';
import { GOLD, type Layered, type Part } from './part.ts';

const cut =
  (d: string): Part =>
  ({ hair }) => [inked(d, hair)];
const parted = cut('M28 46q-2-27 22-27t22 27q-16-5-22-17q-6 12-22 17z');
const drawnBack = cut('M29 44q-3-26 21-26t21 26q-6-11-21-15-15 4-21 15z');

// prettier-ignore
export const hairs: Readonly<Record<Choice<'hair'>, Layered & { readonly colour: string }>> = {
  swept: { colour: '#63361f', front: cut('M29 44q-6-24 14-27l8-5 1 5q25 0 19 27-6-5-8-13-11 8-27 4-2 6-7 9z') },
  flat: { colour: '#30242e', front: cut('M30 42q-4-24 9-25h22q13 1 9 25l-5-11q-15 4-30 0z') },
  cropped: { colour: '#2e2420', front: cut('M29 41q-1-21 21-21t21 21l-5-9q-16-5-32 0z') },
  fringe: { colour: '#cfc3ae', front: cut('M28 44q-2-25 22-25t22 25q-5-4-7-12q-15 6-30 0q-2 8-7 12z') },
  long: { colour: '#e8b64a', behind: cut('M50 18q-26 0-26 30 0 16-6 28 8 10 22 4h20q14 6 22-4-6-12-6-28 0-30-26-30z'), front: parted },
  bun: { colour: '#3a2530', behind: cut(oval(50, 15, 10, 9)), front: (paints) => [...drawnBack(paints), line('M34 29q16-11 32 0', GOLD, 2.6)] },
  bunches: { colour: '#8a4a26', behind: ({ hair }) => paired(inked('M33 27Q10 18 13 56q14-2 18-20z', hair)), front: (paints) => [
    ...parted(paints), line('M30 29h0M70 29h0', paints.trim, 6),
  ] },
  braided: { colour: '#553320', front: (paints) => [
    ...paired(...tube('M28 46q-5 14-2 32', paints.hair, 6), line('M23 56l5 3m-6 4l5 3m-5 4l5 3', INK, 1.2), line('M23 77h6', '#e0553c', 3.5)),
    ...parted(paints),
  ] },
  curly: { colour: '#33211c', behind: cut(bumpy(50, 37, 31, 25, 10, 1.34)), front: ({ hair }) => [
    flat(oval(50, 24, 21, 8), hair), ...paired(inked(oval(33, 32, 6.5), hair), inked(oval(44, 28, 6.5), hair)),
  ] },
  tangled: {
    colour: '#c4622d',
    behind: cut('M27 58l-9-3 5-8-8-6 8-5-4-10 11-1 2-11 10 4 8-9 7 9 11-4 2 11 11 2-4 9 8 6-8 6 4 8-9 2z'),
    front: ({ hair }) => [inked('M28 43q-1-23 22-23t22 23l-7-10-4 6-6-9-6 8-5-8-6 8-3-5z', hair), line('M60 21l9-10m-4 5l5 1', '#9fb85e', 2.4)],
  },
  towering: { colour: '#d9d2ee', behind: ({ hair }) => [
    inked(oval(50, 0, 11, 9), hair), inked(oval(50, 12, 19, 11), hair), inked(oval(50, 29, 27, 15), hair), line('M40 8h0M50 6h0M60 8h0', GOLD, 3.4),
  ], front: drawnBack },
  ponytail: { colour: '#8a4a26', behind: cut('M44 20Q18 2 14 34q0 18-6 28 22-2 22-30z'), front: (paints) => [...parted(paints), line('M30 26l6-5', paints.trim, 4.5)] },
  bob: { colour: '#30242e', behind: cut('M50 18q-27 0-27 30 0 18 8 19h38q8-1 8-19 0-30-27-30z'), front: cut('M27 48q-3-30 23-30t23 30l-6-11H33z') },
  crest: { colour: '#d9483b', front: cut('M42 31l-5-21 8 6 5-14 5 14 8-6-5 21q-8 4-16 0z') },
  bald: { colour: '#30242e', front: () => [line('M38 29q3-4 9-5', '#fff', 2.6, 0.6)] },
};
