import { type Drawing, flat, glow, INK, inked, line, moved, oval, tube } from '../../../art/shape';

// Drawn on a canvas of 160 by 90, nose to the right.
const HULL = '#dfe5f3';
const STEEL = '#7b87a6';
const PAINT = '#ee5f4b';
const SPARK = '#ffd95e';

const BODY: Drawing = [
  inked('M48 38L36 19h13l22 17z', PAINT),
  inked('M27 36h20v11H27zM27 50h20v11H27z', STEEL),
  inked('M79 35a9 9 0 0 1 18 0z', STEEL),
  inked('M40 39l8-5h58q24 1 38 19-6 9-28 10H48l-8-5z', HULL),
  flat('M41 55h100q-8 6-25 7H48l-7-4z', '#a5b0cb'),
  flat('M93 35h7l-5 27h-7zM103 35h3l-5 27h-3z', PAINT),
  inked('M113 39q12 2 20 10h-22z', '#5cd0ff'),
  line('M58 43h0M68 43h0M78 43h0', '#24488f', 4.5),
  inked('M58 52h26L66 72H48z', PAINT),
];

const SHIELD: Drawing = [
  flat(oval(82, 45, 75, 41), '#5cd0ff', 0.1),
  line(oval(82, 45, 75, 41), '#5cd0ff', 1.6, 0.7),
];
const SCORCHES: Drawing = [
  flat('M106 47l6 3 6-2-2 5 5 4-7 1-3 4-3-5-6-1 5-4zM52 37l6 2 7-3-1 6 5 4-8 1-4 5-2-6-7-2 5-2z', INK, 0.8),
  line('M57 43l3-1M110 54h2', '#ff9b54', 2.4),
];

const GUNS = tube('M92 28h22M110 67h18', STEEL, 2.6);
const JAMMED_GUNS: Drawing = [
  ...tube('M92 28h11l5-9M110 67h9l5 8', STEEL, 2.6),
  flat('M111 5l2 7 7-3-4 6 6 4-8 0-1 7-3-7-7-2 6-3zM129 69l1 5 6 1-5 3 1 6-5-4-5 2 2-5-2-4 5 1z', SPARK),
];

const THRUST = glow('M17 41.5h9M17 55.5h9', '#45b4ff', 5.5);
const SMOKE: Drawing = [
  flat(
    oval(21, 39, 6) + oval(14, 30, 8) + oval(20, 18, 9) + oval(20, 54, 5) + oval(11, 49, 6),
    '#737a92',
    0.8,
  ),
];
const DEAD_ENGINES: Drawing = [
  inked('M27 36h13v11H27zM27 50h13v11H27z', '#3a3d52'),
  line('M31 40l3 3 2-3', PAINT),
];

const LIFEBOAT: Drawing = [
  ...glow('M-17 0h6', '#45b4ff', 3),
  inked(oval(0, 0, 12, 8), '#ffb547'),
  inked(oval(4, -1, 4), '#bfeaff'),
];

export const WRECK: Drawing = [
  flat(oval(52, 48, 24), '#ff7b3a', 0.3),
  inked('M14 48l6-9 26-7-3 10 8 4-5 7 5 7-26 6z', STEEL),
  inked('M21 39L9 25l11-3 17 13zM47 72l16-3-6 12z', '#a84a44'),
  inked('M66 38l13 3q16 7 20 24-12 4-35-6l5-7-7-5z', STEEL),
  flat('M52 20l8-3 2 8zM72 76l7-2-2 7zM28 76l6-2v6zM70 25l5 1-3 5z', '#a5b0cb'),
  line('M56 40h0M58 54h0M54 63h0M61 32h0', SPARK, 2.6),
  ...moved('translate(118 20) rotate(-20)', LIFEBOAT),
  ...moved('translate(142 45)', LIFEBOAT),
  ...moved('translate(124 71) rotate(18)', LIFEBOAT),
];

export function ship(conditions: readonly string[]): Drawing {
  const shielded = !conditions.includes('shields-down');
  const stalled = conditions.includes('hyperdrive-broken');
  return [
    ...(shielded ? SHIELD : []),
    ...(stalled ? SMOKE : THRUST),
    ...(conditions.includes('guns-jammed') ? JAMMED_GUNS : GUNS),
    inked('M102 60h12v10h-8z', STEEL),
    ...BODY,
    ...(stalled ? DEAD_ENGINES : []),
    ...(shielded ? [] : SCORCHES),
  ];
}
