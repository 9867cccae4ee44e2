import { type Drawing, flat, INK, inked, line, oval, paired } from '../../../art/shape';
import { humanFace, SHOULDERS, sky } from './face';
import { robed } from './jedi';
import { pick, type Row } from '../../../art/look';
import { SPECIES } from './species';

const ROBES: Row<string> = [
  ['red', '#c2456b'],
  ['green', '#2f9e86'],
  ['blue', '#4f7de0'],
  ['purple', '#9361d6'],
];

const FURS: Row<string> = [
  ['brown', '#9a6238'],
  ['black', '#54443f'],
  ['gold', '#c9923f'],
  ['grey|silver|white', '#aaa39c'],
];

function furry(fur: string): Drawing {
  return [
    ...sky('#2c6650'),
    inked(SHOULDERS, fur),
    inked('M30 74l9-4 33 30H56z', '#4a3324'),
    line('M40 78l2 2M48 85l2 2M56 92l2 2', '#cfd6e6', 5),
    inked(
      'M26 46l-4-6 6-4-1-9 8-1 2-9 8 3 5-7 5 7 8-3 2 9 8 1-1 9 6 4-4 6 3 10-6 3 1 10-8-1-4 8-10-3-10 3-4-8-8 1 1-10-6-3z',
      fur,
    ),
    flat(oval(50, 56, 13, 11), '#fff', 0.3),
    ...paired(flat(oval(41, 42, 3, 3.6), INK), line('M42 41h0', '#fff', 2), line('M35 35q5-3 10 0')),
    flat(oval(50, 50, 4.5, 3.2), INK),
    inked('M41 58q9 4 18 0-2 8-9 8t-9-8z', '#fff'),
  ];
}

function person(words: string, first = ''): Drawing {
  const robe = pick(ROBES, words);
  const alien = SPECIES.slice(1).find(([keyword]) => new RegExp(`\\b${keyword}`, 'i').test(words))?.[1];
  const skin =
    alien?.skin ??
    pick(
      [
        ['brown', '#b9794c'],
        ['pale', '#f3cdb0'],
        ['tan', '#e3a679'],
      ],
      first,
    );
  const head = alien?.head ?? [
    inked(oval(50, 16, 9, 8), '#3a2530'),
    ...humanFace(skin),
    inked('M29 44q-3-26 21-26t21 26q-6-11-21-15-15 4-21 15z', '#3a2530'),
    line('M34 29q16-11 32 0', '#ffb547', 2.6),
  ];
  return [
    ...sky('#34406f'),
    ...paired(inked('M42 74L23 56l-1 24z', '#ffb547')),
    ...robed(robe, skin),
    ...head,
    inked(oval(50, 87, 4.5), '#ffb547'),
  ];
}

/** For a playbook from a pack, which has no drawing of its own. Its name and look give what hints there are. */
export function traveller(playbook: string, look: readonly string[]): Drawing {
  const words = [playbook, ...look].join(' ');
  return /wookie|ewok|\bfur/i.test(words) ? furry(pick(FURS, look.join(' '))) : person(words, look[0]);
}
