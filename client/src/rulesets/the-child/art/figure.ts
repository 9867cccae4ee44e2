import { pick, type Row } from '../../../art/look.ts';
import { flat, INK, inked, line, moved, oval, paired, tube, type Drawing } from '../../../art/shape.ts';
import { skins } from './portrait.ts';

// People stand in the middle of a canvas of 100 by 100, between x = 15 and x = 85.

const dog: Drawing = [
  ...tube('M72 68q10-4 8-18M40 76v18M68 76v18', '#b98a55', 6),
  inked(oval(54, 72, 22, 12), '#b98a55'),
  inked(oval(36, 52, 15, 14), '#cfa26b'),
  inked('M24 42q-9 6-6 20q9-4 9-18zM46 41q10 4 9 19q-9-3-11-17z', '#6b4529'),
  flat(oval(31, 50, 2.2) + oval(41, 50, 2.2) + oval(36, 58, 3.6, 2.6), INK),
];

const machine: Drawing = [
  ...paired(...tube('M41 72v22h-6M32 42q-12 8-10 26', '#8d938c', 5)),
  inked('M31 36h38v38H31z', '#b4683c'),
  line('M40 58h20m-20 7h20'),
  inked('M36 14h28v20H36z', '#9aa39b'),
  inked(oval(50, 24, 6.5), '#ffe28a'),
  line('M50 13V5m0 4q6 0 8-5', '#9ccb62', 3),
];

const hair = (colour: string): Drawing => [inked('M35 30q-1-18 15-18t15 18q-5-9-15-9t-15 9z', colour)];
const hat = [inked('M39 20l2-13h18l2 13z', '#6b4529'), ...tube('M29 21h42', '#6b4529', 3)];
const pan = [...tube('M64 19h16', '#77807a', 3), inked('M35 23V9h30v14z', '#b3bab3')];
const scarf = [...hair('#c0503a'), inked('M62 16l11-6-1 11z', '#c0503a')];

const anyone: Row<Drawing> = [
  ['hat', hat],
  ['scarf', scarf],
  ['old', hair('#ddd5c6')],
  ['hair', hair('#40291e')],
];
const coats: Row<string> = [
  ['green', '#5f8a80'],
  ['red', '#b55a40'],
  ['yellow', '#c9973f'],
  ['blue', '#62809f'],
  ['grey', '#8b8375'],
];

const outfits: readonly (readonly [RegExp, Drawing])[] = [
  [
    /\b(guard|warden|soldier|captain)\b/i,
    [
      ...tube('M76 96V22', '#8a6a45', 2.5),
      inked('M76 8l5 15H71z', '#c4cac3'),
      inked('M34 25q0-16 16-16t16 16z', '#77866a'),
      line('M31 25h38', INK, 3),
    ],
  ],
  [/\b(cook|baker|auntie)\b/i, [...scarf, inked('M42 50h16l4 28H38z', '#f3e7cf')]],
  [
    /\b(raider|bandit|thief)\b/i,
    [
      inked('M41 18l-1-13 7 7 3-10 3 10 7-7-1 13z', '#d9483b'),
      ...paired(inked('M38 46l-13-7 5 15z', '#c4cac3')),
    ],
  ],
  [
    /\b(trader|merchant|pedlar)\b/i,
    [...hat, line('M39 47l24 22', INK, 3), inked('M56 64h20v17H56z', '#d9b877')],
  ],
  [/\b(king|queen|knight)\b/i, pan],
];

/** Guessed from what the MC wrote. The same words draw the same person on every screen. */
export function figure(name: string, about: string): Drawing {
  const words = `${name} ${about}`;
  if (/\b(dog|puppy|hound|wolf|fox)\b/i.test(name)) return dog;
  if (/\b(machine|robot)\b/i.test(words)) return machine;
  const [coat, { colour }] = [pick(coats, name), pick(skins, `${name.length}${name}`)];
  const person = [
    ...paired(
      ...tube('M44 78v16h-4', '#6b5340', 6),
      ...tube('M38 50l-9 18', coat, 6),
      inked(oval(28, 71, 3.6), colour),
    ),
    inked('M38 45h24l5 36H33z', coat),
    inked(oval(50, 30, 15), colour),
    ...paired(flat(oval(44, 31, 2, 2.5), INK)),
    line('M46 38q4 2 8 0'),
    ...(outfits.find(([sort]) => sort.test(words))?.[1] ?? pick(anyone, name)),
  ];
  const small = /\b(kid|child|boy|girl|little|tiny|years old)\b/i.test(words);
  return small ? moved('translate(11 21) scale(.78)', person) : person;
}
