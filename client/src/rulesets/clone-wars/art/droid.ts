import { type Drawing, flat, INK, inked, line, oval, paired, tube } from '../../../art/shape';
import { sky } from './face';
import { pick, type Row } from '../../../art/look';

const JOINT = '#9aa6bf';

// prettier-ignore
const FINISHES: Row<readonly [shell: string, sky: string, wear: Drawing]> = [
  ['shin|gold', ['#ffcf4d', '#24488f', [
    line('M32 26q3-5 10-6', '#fff', 2.6), flat('M73 13l2 7 7 2-7 2-2 7-2-7-7-2 7-2zM18 34l1 4 4 1-4 1-1 4-1-4-4-1 4-1z', '#fff'),
  ]]],
  ['patch', ['#8fdad2', '#512c8c', [
    inked('M55 17l14 4-2 9-14-4z', '#ff9b54'), inked('M35 63l11-1 1 11-11 1z', '#ff7b72'),
    line('M57 21h0M65 25h0M39 66h0M43 70h0'),
  ]]],
  ['dirt|rust|mud', ['#c4b59b', '#17614f', [
    flat('M33 21q9-5 18-4 0 9-4 6-3-1-4 5-3 2-4-3-5 1-6-4z' + oval(66, 48, 5, 3) + oval(41, 70, 6, 4) + oval(60, 60, 3), '#6e4522', 0.9),
  ]]],
];

// prettier-ignore
const DRIVES: Row<Drawing> = [
  ['wheel|track|roll', [
    ...tube('M34 82h32', JOINT, 4),
    ...paired(inked(oval(34, 82, 10), '#343a55'), inked(oval(34, 82, 5), '#eef1fa'), line('M34 82h0', INK, 3)),
  ]],
  ['leg|walk', paired(...tube('M43 74l-4 8 3 8', JOINT, 4), inked('M32 93q1-7 9-6 6 0 6 6z', '#eef1fa'))],
];

/** Head to toe rather than a bust, so that the wheels or legs show. */
export function droid(look: readonly string[]): Drawing {
  const [shell, backdrop, wear] = pick(FINISHES, look[0]);
  return [
    ...sky(backdrop),
    ...tube('M50 16V9M50 50v8M36 61q-11 1-13 10M64 61q13 1 16-9', JOINT, 2.6),
    inked(oval(50, 8, 3.4), '#ff7b72'),
    inked(oval(22, 72, 4) + oval(81, 50, 4), shell),
    inked('M38 56h24q5 0 5 6l-3 15H36l-3-15q0-6 5-6z', shell),
    inked(oval(54, 66, 4.5), '#5fe0a0'),
    ...pick(DRIVES, look[1]),
    ...paired(inked('M27 31h-5v12h5z', JOINT)),
    inked('M26 34q0-18 24-18t24 18v9q0 10-10 10H36q-10 0-10-10z', shell),
    inked('M39 28h22a9 10 0 0 1 0 20H39a9 10 0 0 1 0-20z', '#1d2444'),
    ...paired(flat(oval(40, 37, 4.6, 5.2), '#6fe6ff'), line('M39 35h0', '#fff', 3.2)),
    line('M46.5 43q3.5 3 7 0', '#6fe6ff'),
    ...wear,
  ];
}
