import type { Choice } from '@cantina/shared/story/looks/look.ts';
import {
  bumpy,
  flat,
  glow as lit,
  INK,
  inked,
  light,
  line,
  moved,
  oval,
  paired,
  shade,
  sparkle,
  tube,
  type Drawing,
} from '../shape.ts';
import { GOLD, IRON, LEATHER, STEEL, WOOD, type Layered, type Part } from './part.ts';

export const BAT_WING = 'M40 84Q22 44-14 36q6 14-2 30 14-2 15 14 12-4 16 12 12-6 23 6z';
export const WING_BONES = 'M-12 38Q10 54 0 78M-12 38q30 16 27 52';
const CLOAK = 'M38 68Q10 72 2 128q48 12 96 0Q90 72 62 68z';
const none: Part = () => [];
const cloak: Part = ({ trim }) => [inked(CLOAK, trim), shade('M36 80l-8 52h44l-8-52z')];
const mantle: Part = ({ trim }) => [
  ...paired(inked('M49 75l-7-8q-13 0-17 15 14 2 24-7z', trim)),
  inked(oval(50, 76, 3), GOLD),
];

/** A cloak on a back that is level. */
export const cape: Part = ({ trim }) => [
  inked('M72 58Q34 50 6 66q12 14 10 38 30 8 50-10z', trim),
  line('M26 96q8-18 34-28', INK, 1.5, 0.3),
];

// prettier-ignore
export const backs: Readonly<Record<Choice<'back'>, Layered>> = {
  cloak: { reach: 48, behind: cloak, front: mantle },
  collar: { reach: 48, behind: (paints) => [...paired(inked('M44 76L16 44q0 22 14 34z', paints.trim)), ...cloak(paints)], front: mantle },
  wings: { stiff: true, reach: 52, behind: ({ trim }) => paired(inked('M42 88Q8 122 8 100q0-10 14-14Q-8 76 0 50q26-2 42 38z', trim), light(oval(14, 66, 6) + oval(18, 98, 3.5), 0.6)), front: none },
  feathers: { stiff: true, reach: 60, behind: ({ trim }) => paired(inked('M40 82Q24 50-8 44q-4 16 6 22-4 12 8 15-1 12 12 12 4 10 22 5z', trim), line('M-2 66l20 4M6 81l18-1M18 93l12-5', INK, 1.4, 0.35)), front: none },
  'bat-wings': { stiff: true, reach: 64, behind: ({ trim }) => paired(inked(BAT_WING, trim), line(WING_BONES, INK, 1.5, 0.4)), front: none },
  tail: { reach: 48, behind: ({ skin }) => [inked('M38 108Q20 114 20 98q0-16-16-18-8 44 34 38z', skin), light('M5 82q11 2 13 11L4 96z', 0.6)], front: none },
  jetpack: { behind: ({ trim }) => paired(inked('M17 98q0 14 6 22 6-8 6-22z', GOLD), inked('M15 98V70l8-13 8 13v28z', STEEL), line('M17 72h12', trim, 4)), front: none },
  backpack: { behind: ({ trim }) => [inked('M16 106V76h30v30z', WOOD), ...tube('M19 69h20', trim, 10)], front: () => [line('M39 72v24M61 72v24', LEATHER, 3.4)] },
};

/** Drawn level, and then raised. */
const gun = (stock: string, length: number, top: number): Drawing =>
  moved('rotate(-42)', [
    inked('M-3-6h8L2 10h-9z', LEATHER),
    inked(`M${length - 12} ${top + 2}h12V-5h-12z`, STEEL),
    inked(stock, '#6b789c'),
    inked(oval(length, (top - 3) / 2, 3, (1 - top) / 2 - 1), '#ff9440'),
    line(`M0 ${top + 4}h0m6 0h0`, '#7fe3ff', 3.6),
  ]);

/** Each stands upright, gripped at the origin. */
// prettier-ignore
export const holdables: Readonly<Record<Choice<'holds'>, Part>> = {
  lightsaber: ({ glow }) => [...lit('M0-11v-48', glow, 4.5), ...tube('M0 8v-18', '#cfd6e6', 4)],
  blaster: () => gun('M-15-11l8-1q0-4 6-4h16q6 0 6 7t-6 7H-5l-10 4z', 29, -14),
  pistols: () => gun('M-8-9q0-6 6-6H8q4 0 4 6t-4 6H-2q-6 0-6-6z', 19, -14),
  'heavy-blaster': () => gun('M-13-17l5-6h26l4 5V-5l-4 4h-31z', 33, -21),
  sword: () => [inked('M-4-9v-36l4-8 4 8v36z', '#e6ebf7'), ...tube('M-8-8H8M0-6V8', GOLD, 2.6)],
  spear: () => [...tube('M0 42v-92', WOOD, 2.6), inked('M0-70l6 17-6 5-6-5z', STEEL)],
  axe: () => [...tube('M0 14v-56', WOOD, 3), inked('M-4-38h6l12-8q9 14 0 28L2-28h-6z', STEEL)],
  staff: ({ glow }) => [...tube('M0 42v-88', WOOD, 3), flat(oval(0, -52, 12), glow, 0.3), inked(oval(0, -52, 7), glow), line('M-2-54h0', '#fff', 3.4)],
  wand: ({ glow }) => [...tube('M0 6v-32', '#fff', 1.6), inked(sparkle(0, -32, 12), glow)],
  stick: () => tube('M8 42L0-6q0-9 7-8t5 8', WOOD, 3),
  spanner: () => [...tube('M0 10v-34', STEEL, 5), inked('M-4-42v11h8v-11q9 4 7 13-3 8-11 8t-11-8q-2-9 7-13z', STEEL)],
  spoon: () => [...tube('M0 8v-32', '#d9a866', 2.6), inked(oval(0, -31, 7, 10), '#d9a866'), shade(oval(0, -31, 4, 6.5))],
  lantern: ({ glow }) => [flat(oval(3, 18, 16), glow, 0.3), line('M0 0l3 8'), inked('M-4 10h14v17H-4z', glow), ...tube('M-4 9h14M-4 27h14', IRON, 2), line('M3 16v4', '#fff', 4)],
  flower: ({ trim }) => [...tube('M0 8v-32m0 14q6-2 8-7', '#52c878', 1.8), inked(bumpy(0, -30, 6, 6, 6, 2.3), trim), inked(oval(0, -30, 3.6), '#ffd95e')],
  shield: ({ trim }) => [inked('M0-20l16 6q0 26-16 34-16-8-16-34z', STEEL), flat('M0-15l11 4q0 18-11 26-11-8-11-26z', trim)],
  bow: () => [line('M-9-33v66', '#eef1fa', 1.2), ...tube('M-9-33q20 33 0 66', WOOD, 3.4), line('M-9 0h28', '#d9a866', 2), inked('M26 0l-9-4v8z', STEEL)],
  balloon: ({ trim }) => [line('M0 4q6-22 2-44', '#eef1fa', 1.3), inked('M2-42l-3 5h6z', trim), inked(oval(2, -57, 13, 16), trim), line('M-5-60q0-6 5-8', '#fff', 2.4, 0.7)],
};
