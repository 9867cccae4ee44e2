import { type Drawing, flat, glow, inked, line, oval, paired, tube } from '../../../art/shape';
import { pick, type Row } from '../../../art/look';
import { neck, SHOULDERS, sky } from './face';
import { SPECIES } from './species';

interface Rank {
  readonly robe: string;
  readonly badge: Drawing;
}

interface Garb {
  readonly behind?: Drawing;
  readonly worn?: Drawing;
  readonly veil?: Drawing;
}

// prettier-ignore
const RANKS: Row<Rank> = [
  ['padawan', { robe: '#c79a5e', badge: [
    ...tube('M32 55q-3 12 3 27', '#8a5230', 3),
    line('M31.5 66h0', '#5fe0a0', 5), line('M33 75h0', '#ff7b72', 5),
  ] }],
  ['knight', { robe: '#8a5230', badge: [inked('M50 80l7 3q0 8-7 11-7-3-7-11z', '#bfe0ff')] }],
  ['master', { robe: '#f2ecdf', badge: [
    ...tube('M36 76q14 15 28 0', '#ffb547', 2.5),
    inked(oval(50, 87, 6.5), '#ffb547'), flat(oval(50, 87, 2.5), '#fff'),
  ] }],
];

// Gold is not on the sheet: it is here for players who write their own look.
const BLADES: Row<readonly [blade: string, sky: string]> = [
  ['blue', ['#45b4ff', '#24488f']],
  ['green', ['#52ee7c', '#17614f']],
  ['purple', ['#c777ff', '#512c8c']],
  ['yellow|gold|orange', ['#ffc933', '#7d4420']],
];

const CLOAK = paired(
  inked('M39 66q-14-4-19 7-12 9-13 29h32q-6-16 3-29z', '#5d3724'),
  line('M22 74q6 7 15 6M24 86l-2 12', '#9a6640'),
);

// prettier-ignore
const GARBS: Row<Garb> = [
  ['cloak', { worn: CLOAK }],
  ['shroud|hood|mask', {
    behind: [inked('M50 3Q20 12 18 50q0 20 14 26h36q14-6 14-26Q80 12 50 3z', '#665a8f'),
      flat(oval(50, 44, 25, 29), '#241d3d')],
    veil: [inked('M28 53q22 3 44 0 2 18-22 24-24-6-22-24z', '#8174ad'), line('M36 61q14 6 28 0M43 69q7 2 14 0', '#51467a')],
  }],
  ['armo', { worn: paired(
    inked('M36 78l14 3v21H34z', '#cfd6e6'),
    inked('M9 90q1-20 24-20l4 8q-7 13-28 12z', '#eef1fa'), line('M19 79q4-4 10-4', '#ff7b72', 3),
  ) }],
];

export function robed(robe: string, skin: string): Drawing {
  return [
    inked(SHOULDERS, robe),
    inked('M38 71l12 24 12-24z', '#fff0d0'),
    line('M50 95l-4 7'),
    ...neck(skin),
  ];
}

export function jedi(look: readonly string[]): Drawing {
  const { skin, head } = pick(SPECIES, look[0]);
  const { robe, badge } = pick(RANKS, look[1]);
  const [blade, backdrop] = pick(BLADES, look[2]);
  const { behind = [], worn = [], veil = [] } = pick(GARBS, look[3]);
  return [
    ...sky(backdrop),
    ...robed(robe, skin),
    ...worn,
    ...behind,
    ...head,
    ...veil,
    ...badge,
    ...glow('M79 68l8-42', blade, 4.5),
    ...tube('M76 85l3-17', '#cfd6e6', 4),
    inked(oval(77, 79, 6, 5.5), skin),
  ];
}
