import type { Choice } from '@cantina/shared/story/looks/look.ts';
import { flat, INK, inked, line, oval, paired, shade, sparkle, tube } from '../shape.ts';
import { GOLD, STEEL, type Part } from './part.ts';

export interface Extra {
  readonly face?: Part;
  readonly chest?: Part;
  /** It is pinned on, and keeps its shape on any body. */
  readonly pinned?: boolean;
}

// prettier-ignore
export const extras: Readonly<Record<Choice<'extras'>[number], Extra>> = {
  beard: { face: ({ hair }) => [inked('M30 49q6 8 12 5 8-3 16 0 6 3 12-5 3 24-20 37-23-13-20-37z', hair), inked('M45 59h10q-5 6-10 0z', '#fff')] },
  goatee: { face: ({ hair }) => [line('M42 62q-1-8 8-7.5 9-.5 8 7.5', hair, 2.8), flat('M41 61l9 2 9-2q-2 11-9 11t-9-11z', hair)] },
  moustache: { face: ({ hair }) => paired(inked('M50 54q-5-3-10 1-4 2-7-3 0 10 9 8 6-1 8-4z', hair)) },
  wrinkles: { face: () => paired(line('M41 55q-3 3-2 7M35 50l-3 1', INK, 1.1, 0.45)) },
  freckles: { face: () => paired(line('M35 54h0M39 56h0M42 54h0', '#b5652f', 1.6)) },
  scar: { face: () => [line('M63 36l-1 5M61 51l-2 7M58 53l6 2M60 36l6 2', '#ffd9c4', 2.2)] },
  mask: { face: () => [inked('M30 51q20 6 40 0-2 14-20 23-18-9-20-23z', '#b5433c')] },
  fangs: { face: () => paired({ ...inked('M43 57l2 7 3-5z', '#fff'), width: 1.1 }) },
  horn: { face: () => [inked('M45 28L52 0l4 28z', '#ffe98a'), line('M47 21l8-3M49 13l5-2', INK, 1.2)] },
  drill: { face: () => [inked('M54 44l42 11-42 10q-5-10 0-21z', STEEL), line('M64 47l-3 16M74 50l-3 11M84 52l-2 6')] },
  headset: { face: ({ cloth, trim }) => paired(inked('M31 39h-4q-4 8 0 16h4z', cloth), line('M27.5 44v6', trim, 2.4), line('M37 39q4-2.5 8-1', '#30242e', 2.2)) },
  braid: { face: () => [...tube('M32 55q-3 12 3 27', '#8a5230', 3), line('M31.5 66h0', '#5fe0a0', 5), line('M33 75h0', '#ff7b72', 5)] },
  'bow-tie': { face: ({ trim }) => [inked('M50 73l-13-7v14zM50 73l13-7v14z', trim), inked(oval(50, 73, 3), trim)] },
  medal: { pinned: true, chest: () => [...tube('M40 73q10 14 20 0', GOLD, 2), inked(oval(50, 85, 5.5), GOLD), flat(oval(50, 85, 2.2), '#fff')] },
  badge: { pinned: true, chest: () => [inked('M50 79l6 3q0 7-6 10-6-3-6-10z', '#bfe0ff')] },
  bandolier: { chest: () => [...tube('M37 74l27 31', '#4a3324', 6), line('M42 80h0M50 89h0M58 98h0', '#cfd6e6', 4.5)] },
  pauldrons: { chest: () => paired(inked('M23 85q0-16 16-15l2 7q-6 9-18 8z', '#eef1fa'), line('M29 78q2-3 6-3', '#ff7b72', 3)) },
  bracelet: { chest: () => [...tube('M71 81l-2 11', '#5fe0a0', 2), ...tube('M69 92l-2 6M71 92l2 6', '#ffe9b8', 2)] },
  spots: { face: () => [shade(oval(40, 33, 3.5) + oval(62, 35, 2.6), 0.3)], chest: () => [shade(oval(40, 84, 4, 5) + oval(58, 90, 5, 6) + oval(44, 102, 3.5, 4), 0.3)] },
  stripes: { face: () => paired(shade('M29 42l8 3-8 3zM30 52l7 1-5 4z', 0.6)), chest: () => [shade('M30 72l4 26 4-26zM44 70l4 28 4-28zM58 72l4 26 4-26z', 0.5)] },
  shine: { face: () => [flat(sparkle(77, 24, 9) + sparkle(20, 34, 5), '#fff')], chest: () => [flat(sparkle(61, 84, 6), '#bff0ff')] },
  dents: { chest: () => [line('M62 77l-4 6 5 3-4 7M36 86l6 5M39 83l4 3', INK, 1.5)] },
  mud: { chest: () => [flat(oval(40, 88, 6, 4.5) + oval(61, 83, 4.5, 3.5) + oval(56, 96, 4, 3), '#7a5228', 0.85)] },
  rust: { face: () => [flat(`M35 33q9-5 16-4 0 9-4 6-3-1-4 5-3 2-4-3-4 1-4-4z${oval(64, 61, 4.5, 2.6)}`, '#6e4522', 0.9)], chest: () => [flat(oval(42, 90, 5, 5) + oval(60, 80, 3, 4), '#6e4522', 0.9)] },
  patches: { face: () => [inked('M55 27l14 4-2 9-14-4z', '#ff9b54')], chest: () => [inked('M34 84l11-1 1 14-11 1z', '#ff7b72')] },
  'red-nose': { face: () => [inked(oval(50, 53, 4.6), '#ee4b4b'), line('M48.5 51.5h0', '#fff', 2)] },
  antennae: { face: ({ trim }) => paired(line('M44 24q-1-10-8-15', INK, 2.2), inked(oval(35, 8, 4), trim)) },
  antlers: { face: () => paired(...tube('M39 24Q28 16 28 0M31 14l-11-2M29 8l7-7', '#d9a866', 2.8)) },
  muffler: { face: ({ trim }) => [inked('M55 72h9l3 20h-10z', trim), ...tube('M35 69q15 8 30 0', trim, 5.5)] },
};
