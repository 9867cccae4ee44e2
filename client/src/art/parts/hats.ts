import type { Choice } from '@cantina/shared/story/looks/look.ts';
import { bumpy, flat, INK, inked, light, line, oval, paired, shade, sparkle, tube } from '../shape.ts';
import { BONE, GLASS, GOLD, IRON, LEATHER, STEEL, type Layered } from './part.ts';

export interface Hat extends Layered {
  /** How far it reaches above an ordinary head of hair. */
  readonly rise?: number;
  /** It leaves the hair as it is. Other hats flatten a tuft or a bun, which would poke through. */
  readonly perches?: boolean;
  readonly hidesHair?: boolean;
}

const DOME = 'M27 37q0-23 23-23t23 23z';
const HOOD = 'M20 62q-4-40 30-52q34 12 30 52q-8 16-30 16T20 62z';

// prettier-ignore
export const hats: Readonly<Record<Choice<'hat'>, Hat>> = {
  crown: { perches: true, rise: 6, front: ({ trim }) => [inked('M33 28L29 7l12 9 9-14 9 14 12-9-4 21q-17-4-34 0z', '#ffcf4d'), inked(oval(50, 19, 3), trim)] },
  tiara: { perches: true, front: ({ glow }) => [inked('M33 28l2-11 8 4 7-11 7 11 8-4 2 11q-17-7-34 0z', '#ffe07a'), inked(oval(50, 19, 2.6), glow)] },
  'top-hat': { rise: 20, front: ({ trim }) => [
    inked('M35 28l-3-38q18-5 36 0l-3 38z', '#38344d'), inked('M34 17h32l-1 9H35z', trim), ...tube('M24 27q26 6 52 0', '#38344d', 3.5),
  ] },
  wizard: { rise: 20, front: ({ trim }) => [
    inked(oval(50, 29, 33, 6), trim), inked('M32 28Q42 2 52-10q12-4 20 8-9-3-12 1l8 29q-18 5-36 0z', trim), flat(sparkle(50, 14, 7), '#ffe98a'),
  ] },
  pirate: { rise: 4, front: () => [
    inked('M16 28q12 0 16-12Q50-4 68 16q4 12 16 12-6 9-34 4-28 5-34-4z', '#38344d'), line('M21 30q8 3 29-1 21 4 29 1', GOLD),
    line('M44 14l12 9M56 14l-12 9', '#fff', 2.6),
  ] },
  wide: { front: ({ trim }) => [inked('M15 33q35 7 70 0l-16-6-4-15H35l-4 15z', '#7a5638'), line('M33 26h34', trim, 3.5)] },
  cap: { front: ({ trim }) => [inked('M29 34q0-19 21-19t21 19z', trim), inked('M50 34q18-8 36 2z', trim), light(oval(46, 25, 4), 0.8)] },
  officer: { front: ({ cloth }) => [
    inked('M31 30l-7-11q26-14 52 0l-7 11z', cloth), inked('M31 29h38v4q-19 8-38 0z', '#26233a'), inked(oval(50, 21, 3.6), GOLD),
  ] },
  chef: { rise: 14, front: () => [inked(bumpy(50, 9, 21, 10, 7, 1.55), '#fff'), inked('M33 30V17q17 4 34 0v13q-17-3-34 0z', '#fff')] },
  scarf: { front: ({ trim }) => [
    inked('M30 32l-14-2 5 8-4 9 13-7z', trim), inked('M28 39q-2-22 22-22t22 22q-22-13-44 0z', trim), line('M39 25h0M50 22h0M61 26h0', '#fff', 3),
  ] },
  bow: { perches: true, front: ({ trim }) => [inked('M61 20L48 8l-2 18zM61 20l17-5-4 17z', trim), inked(oval(61, 20, 3.6), trim)] },
  hood: {
    hidesHair: true,
    behind: ({ trim }) => [inked(HOOD, trim), shade(oval(50, 47, 25, 26), 0.55)],
    front: ({ trim }) => [inked('M24 42q4-24 26-30q22 6 26 30q-10-17-26-17T24 42z', trim)],
  },
  shroud: {
    perches: true,
    behind: () => [inked('M50 3Q20 12 18 50q0 20 14 26h36q14-6 14-26Q80 12 50 3z', '#665a8f'), flat(oval(50, 44, 25, 29), '#241d3d')],
    front: () => [inked('M28 53q22 3 44 0 2 18-22 24-24-6-22-24z', '#8174ad'), line('M36 61q14 6 28 0M43 69q7 2 14 0', '#51467a')],
  },
  helmet: { hidesHair: true, front: ({ cloth, trim }) => [
    inked('M26 46q0-29 24-29t24 29v14l-13 10H39L26 60z', cloth), line('M50 20v13', trim, 6), inked('M33 40h34v8H55v14H45V48H33z', INK),
    line('M36 43h8', '#fff', 1.6, 0.6),
  ] },
  'tin-hat': { front: ({ trim }) => [inked(DOME, trim), shade(DOME), ...tube('M24 36h52', trim, 2.5), line('M36 26q3-6 10-7', '#fff', 2.4, 0.5)] },
  visor: { hidesHair: true, front: ({ trim }) => [
    inked('M25 56q-5-41 25-41t25 41l-7 3V36H32v23z', '#eef1fa'), line('M44 18v14M56 18v14', trim, 4),
    { ...inked('M31 37h38v9q0 7-11 6l-8-3-8 3q-11 1-11-6z', GOLD), opacity: 0.6 },
  ] },
  horned: { rise: 4, front: () => [
    ...paired(inked('M31 32Q12 28 16 5q5 14 20 15z', BONE)), inked(DOME, STEEL), ...tube('M28 35h44', LEATHER, 3.5),
  ] },
  saucepan: { front: () => [...tube('M70 29l22-3', IRON, 3.5), inked('M29 33l1-20h40l1 20z', '#b3bab3'), ...tube('M27 33h46', '#b3bab3', 1.5), line('M36 17v10', '#fff', 2.4, 0.6)] },
  bubble: { perches: true, behind: () => [flat(oval(50, 42, 33), GLASS, 0.45)], front: ({ trim }) => [line(oval(50, 42, 33), '#dff3ff', 2), line('M25 34q4-13 16-18', '#fff', 3, 0.8), ...tube('M34 72q16 7 32 0', trim, 4.5)] },
  party: { perches: true, rise: 14, front: ({ trim }) => [inked('M39 25L52-4l11 30q-12 4-24-1z', trim), line('M45 15l12 3M49 6l5 1', '#fff', 2.6), inked(oval(52, -4, 4), '#ffe98a')] },
  garland: { perches: true, front: ({ trim }) => [
    line('M29 33q21-14 42 0', '#52c878', 4), ...[[32, 31], [50, 25], [68, 31]].flatMap(([x = 0, y = 0]) => [inked(bumpy(x, y, 3.6, 3.6, 5, 2.5), trim), flat(oval(x, y, 2.2), '#ffe98a')]),
  ] },
  ninja: { hidesHair: true, front: ({ cloth, trim }) => [
    inked('M29 32l-15-5 4 9-5 8 16-6z', trim), inked('M26 44q0-26 24-26t24 26q0 26-24 26T26 44zM33 41v7q0 4 5 4h24q5 0 5-4v-7z', cloth), ...tube('M28 35h44', trim, 3.4),
  ] },
};
