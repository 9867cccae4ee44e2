import { pick, type Row } from '../../../art/look.ts';
import { flat, INK, inked, line, moved, oval, paired, tube, type Drawing } from '../../../art/shape.ts';

// On a canvas of 100 by 100, cropped to a circle. Eyes sit at y = 47, the chin at y = 68.

const BODY = 'M13 104q0-28 26-33h22q26 5 26 33z';
const FRINGE = 'M28 44q-2-25 22-25t22 25q-5-4-7-12q-15 6-30 0q-2 8-7 12z';
const curls = (spots: number[][], radius: number): Drawing =>
  paired(...spots.map(([x = 0, y = 0]) => inked(oval(x, y, radius), '#33211c')));

const hairs: Row<{ back: Drawing; front: Drawing }> = [
  [
    'tangle|mess|wild',
    {
      back: [
        inked(
          'M27 58l-9-3 5-8-8-6 8-5-4-10 11-1 2-11 10 4 8-9 7 9 11-4 2 11 11 2-4 9 8 6-8 6 4 8-9 2z',
          '#c4622d',
        ),
      ],
      front: [
        inked('M28 43q-1-23 22-23t22 23l-7-10-4 6-6-9-6 8-5-8-6 8-3-5z', '#c4622d'),
        line('M60 21l9-10m-4 5l5 1', '#9fb85e', 2.4),
      ],
    },
  ],
  ['crop|short|shave', { back: [], front: [inked('M29 41q-1-21 21-21t21 21l-5-9q-16-5-32 0z', '#2e2420')] }],
  [
    'braid|plait|long',
    {
      back: [],
      front: [
        ...paired(
          ...tube('M28 46q-5 14-2 32', '#553320', 6),
          line('M23 56l5 3m-6 4l5 3m-5 4l5 3', INK, 1.2),
          line('M23 77h6', '#e0553c', 3.5),
        ),
        inked('M28 46q-2-27 22-27t22 27q-16-5-22-17q-6 12-22 17z', '#553320'),
      ],
    },
  ],
  [
    'curl|afro',
    {
      back: curls(
        [
          [26, 50],
          [23, 38],
          [28, 26],
          [42, 18],
        ],
        10,
      ),
      front: [
        flat(oval(50, 24, 21, 8), '#33211c'),
        ...curls(
          [
            [33, 32],
            [44, 28],
          ],
          6.5,
        ),
      ],
    },
  ],
  [
    'hood|hat|scarf',
    {
      back: [
        inked('M20 62q-4-40 30-52q34 12 30 52q-8 16-30 16T20 62z', '#5d7059'),
        flat(oval(50, 47, 25, 26), INK, 0.5),
      ],
      front: [inked(FRINGE, '#cfc3ae'), inked('M24 42q4-24 26-30q22 6 26 30q-10-17-26-17T24 42z', '#6f8569')],
    },
  ],
];

const open = [
  ...paired(flat(oval(41, 47, 3.2, 4), INK)),
  flat(oval(42, 45.5, 1.3) + oval(60, 45.5, 1.3), '#fff'),
];
const eyes: Row<Drawing> = [
  ['bright|big|wide', open],
  [
    'watch|sharp|narrow',
    [
      ...paired(inked('M35 47q6-6 12 0q-6 5-12 0z', '#fff'), line('M35 40l11 2')),
      flat(oval(43, 46.6, 2.3) + oval(61, 46.6, 2.3), INK),
    ],
  ],
  [
    'sleep|tired|dream',
    paired(
      inked('M36 46h10q0 5-5 5t-5-5z', '#fff'),
      flat(oval(41, 48, 2.4), INK),
      line('M35 46h12', INK, 2.4),
    ),
  ],
  [
    'goggle|glass',
    [
      line('M29 46h42', '#553320', 4),
      ...paired(inked(oval(41, 47, 8), '#c9973f'), flat(oval(41, 47, 5.6), '#c5e6dc')),
      ...open,
    ],
  ],
];

const patch = (x: number, y: number, colour: string): Drawing => [
  inked(`M${x} ${y}l12-2 2 12-12 2z`, colour),
  line(`M${x + 4} ${y - 3}v4m5-5v4`, INK, 1),
];
const clothes: Row<Drawing> = [
  [
    'huge',
    [
      inked('M6 104q0-32 30-35h28q30 3 30 35z', '#4f7d74'),
      ...paired(inked('M50 82L33 62l-9 12 16 15z', '#e3d2b0')),
      line('M50 82v20'),
      inked(oval(56, 91, 2.4), '#f2b661'),
    ],
  ],
  [
    'patch',
    [
      inked(BODY, '#a9503a'),
      ...patch(27, 81, '#e0b552'),
      ...patch(58, 80, '#6f9c92'),
      ...patch(43, 90, '#d9c7a4'),
    ],
  ],
  [
    'blanket|cape|cloak',
    [
      inked(BODY, '#b5483d'),
      line('M24 82h52M18 93h64M34 75v26M66 75v26', '#f1d9a8', 3, 0.6),
      inked('M38 70l12 8 12-8-5 14H43z', '#8c332d'),
      inked(oval(50, 80, 3.4), '#f2b661'),
    ],
  ],
  [
    'overall|dungaree',
    [
      inked(BODY, '#dcc9a2'),
      ...paired(...tube('M36 73l2 14', '#54718f', 4)),
      inked('M34 85h32v19H34z', '#54718f'),
      ...paired(inked(oval(39, 89, 1.8), '#f2b661')),
    ],
  ],
  [
    'coat|jacket',
    [
      inked(BODY, '#7a5638'),
      inked('M42 71h16l-3 32H45z', '#c9b58e'),
      ...paired(inked('M42 68l-11 7 6 7-3 4 12 14z', '#5d3f28')),
    ],
  ],
  [
    'armour|armor|scrap',
    [
      inked(BODY, '#5c4a3c'),
      ...paired(inked('M14 92q2-18 22-19l2 12z', '#98a09c')),
      inked('M44 77h12l8 8v11l-8 8H44l-8-8V85z', '#c0402f'),
      line('M43 89h14', '#fff', 4),
    ],
  ],
  [
    'poncho',
    [
      inked(BODY, '#d1953f'),
      line('M25 78l25 14 25-14', '#4f7d74', 4),
      line('M19 85l31 16 31-16', '#a9402f', 4),
    ],
  ],
];

export const skins: Row<{ colour: string; marks?: Drawing }> = [
  ['tan|olive', { colour: '#dba572' }],
  ['dark|black', { colour: '#84553a' }],
  ['brown', { colour: '#b57a4e' }],
  ['pale|white|fair', { colour: '#f6d9bf' }],
  ['freckle', { colour: '#f3cba6', marks: paired(line('M35 54h0M39 56h0M42 54h0', '#b5652f', 1.6)) }],
];

/** A child sits lower in the frame, with rosy cheeks and a sticking plaster. */
export function portrait(look: readonly string[], young: boolean): Drawing {
  const { back, front } = pick(hairs, look[0]);
  const { colour, marks = [] } = pick(skins, look[3]);
  const age = young
    ? [...paired(flat(oval(36, 56, 4, 2.6), '#f45', 0.25)), line('M60 59l6-3', '#f7e8cb', 3.4)]
    : paired(line('M41 56q-2 3-1 6', INK, 1.1, 0.45));
  const person = [
    ...back,
    ...pick(clothes, look[2]),
    inked('M44 62v9q6 6 12 0v-9z', colour),
    ...paired(inked(oval(29, 49, 3.6, 4.6), colour)),
    inked(young ? oval(50, 46, 21.5, 22) : 'M30 42q0-20 20-20t20 20v8q-2 19-20 19T30 50z', colour),
    ...marks,
    ...age,
    line('M48 53q2 2 4 0', INK, 1.4, 0.55),
    line('M45 59q5 4 10 0'),
    ...front,
    ...pick(eyes, look[1]),
  ];
  return [
    flat('M0 0h100v100H0z', young ? '#e6b76e' : '#9fae94'),
    flat('M0 70V48h8v8h7v14h68V44l7 5v-7h10v58H0z', '#7a4a2c', 0.35),
    ...(young ? moved('translate(0 4)', person) : person),
  ];
}
