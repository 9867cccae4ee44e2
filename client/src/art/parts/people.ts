import type { Choice } from '@cantina/shared/story/looks/look.ts';
import type { people as names } from '@cantina/shared/table/looks/parts.ts';
import {
  bumpy,
  flat,
  INK,
  inked,
  light,
  line,
  moved,
  oval,
  paired,
  shade,
  tube,
  type Drawing,
  type Shape,
} from '../shape.ts';
import { BONE, GOLD, IRON, LEATHER, STEEL, type Body, type Paints } from './part.ts';

interface Outfit {
  readonly worn: Drawing;
  readonly sleeves?: string;
  readonly legs?: string;
  readonly boots?: string;
  /** In place of legs. */
  readonly tail?: Drawing;
}

const SHOULDERS = 'M33 80q0-10 11-11h12q11 1 11 11';
const SHIRT = `${SHOULDERS}l2 30q-19 4-38 0z`;
const COAT = `${SHOULDERS}l6 42q-23 5-46 0z`;
const ROBE = `${SHOULDERS}l7 51q-24 5-48 0z`;
const DRAPE = 'M42 68h16q16 4 22 30l-30 20-30-20q6-26 22-30z';
const belt = (colour: string): Drawing => [inked('M32 98h36v6H32z', colour), inked('M46 97h8v8h-8z', GOLD)];
const patch = (x: number, y: number, colour: string): Shape => inked(`M${x} ${y}l10-2 2 10-10 2z`, colour);

// prettier-ignore
const outfits: Readonly<Record<Choice<'outfit'>, (paints: Paints) => Outfit>> = {
  tunic: ({ cloth }) => ({ worn: [inked(SHIRT, cloth), ...belt(LEATHER)] }),
  robe: ({ cloth }) => ({ worn: [inked(ROBE, cloth), inked('M40 70l10 22 10-22z', '#fff0d0'), line('M50 92l-3 40'), ...belt(LEATHER)] }),
  gown: ({ cloth, trim }) => ({ worn: [
    inked('M35 80q0-10 9-11h12q9 1 9 11l-4 14q18 14 21 40-32 7-64 0 3-26 21-40z', cloth), light('M50 96l13 40H37z'),
    line('M23 127q27 7 54 0', trim, 3), ...tube('M40 95h20', trim, 2.5),
  ] }),
  uniform: ({ cloth, trim }) => ({ legs: cloth, boots: '#26233a', worn: [
    inked(SHIRT, cloth), ...tube('M60 71L37 97', trim, 3), line('M56 86h0M56 93h0', GOLD, 3), ...belt('#26233a'), ...paired(...tube('M31 75l8-4', GOLD, 3.5)),
  ] }),
  armour: ({ cloth, trim }) => ({ legs: cloth, boots: cloth, worn: [
    inked(SHIRT, '#343a55'), inked(`${SHOULDERS}l-3 14q-14 6-28 0z`, cloth), line('M47 79v15M53 79v15', trim, 3.4), inked('M32 101h36v6H32z', cloth),
    ...paired(inked('M24 84q-1-15 14-14l2 7q-5 8-16 7z', cloth), line('M30 74l4 6', trim, 3.4), line('M39 120h7', trim, 3.4)),
  ] }),
  overalls: ({ cloth }) => ({ sleeves: '#dcc9a2', legs: cloth, worn: [
    inked(SHIRT, '#dcc9a2'), ...tube('M40 72v12M60 72v12', cloth, 3), inked('M38 83h24v13l6 2 1 13H31l1-13 6-2z', cloth),
    line('M42 87h0M58 87h0', GOLD, 3.4), line('M45 94h10v7H45z', INK, 1.3),
  ] }),
  apron: ({ cloth, trim }) => ({ worn: [
    inked(ROBE, cloth), inked('M41 79h18v15q8 8 8 29-17 5-34 0 0-21 8-29z', '#fff8ea'), line('M41 79l2-8M59 79l-2-8M33 95h34'),
    flat('M50 116q-12-8-6-12 4-2 6 2 2-4 6-2 6 4-6 12z', trim),
  ] }),
  jacket: ({ cloth }) => ({ worn: [
    inked(SHIRT, '#f3e7cf'), inked('M31.5 102h37l.5 8q-19 4-38 0z', '#55507a'), ...belt(LEATHER), ...paired(inked('M44 69q-11 1-11 11l-2 20h13z', cloth), shade('M44 69l-7 6 7 12z')),
  ] }),
  'flight-suit': ({ cloth, trim }) => ({ legs: cloth, boots: IRON, worn: [
    inked(SHIRT, cloth), line('M38 72v36M62 72v36', '#eef1fa', 3.4), inked('M42 81h16v12H42z', STEEL), line('M46 87h0M54 87h0', trim, 4), ...belt(IRON),
  ] }),
  'huge-coat': ({ cloth }) => ({ worn: [
    inked('M29 82q0-13 13-14h16q13 1 13 14l8 49q-29 6-58 0z', cloth), ...paired(inked('M50 84L35 64l-8 11 14 14z', '#e3d2b0')),
    line('M50 84v49'), line('M56 96h0M56 108h0M56 120h0', GOLD, 4.4),
  ] }),
  'long-coat': ({ cloth }) => ({ worn: [
    inked(COAT, cloth), inked('M43 70h14l-1 54H44z', '#c9b58e'), ...paired(inked('M43 68l-10 6 5 6-3 4 10 13z', cloth), shade('M43 68l-10 6 5 6-3 4 10 13z')),
    line('M45 101h10', LEATHER, 4),
  ] }),
  patchwork: ({ cloth }) => ({ worn: [inked(SHIRT, cloth), patch(35, 80, '#e0b552'), patch(54, 82, '#6f9c92'), patch(43, 97, '#d9c7a4')] }),
  poncho: ({ cloth }) => ({ worn: [inked(DRAPE, cloth), line('M30 80l20 13 20-13', '#4f7d74', 4), line('M25 90l25 16 25-16', '#a9402f', 4)] }),
  blanket: ({ cloth }) => ({ worn: [
    inked('M42 68h16q16 4 18 50-26 6-52 0 2-46 18-50z', cloth), line('M33 86h34M29 104h42M39 76v42M61 76v42', '#f1d9a8', 3, 0.6), inked(oval(50, 80, 3.4), GOLD),
  ] }),
  scrap: ({ cloth }) => ({ worn: [
    inked(SHIRT, cloth), ...paired(inked('M23 86q0-16 16-16l1 10z', '#98a09c')), inked('M45 78h10l7 7v10l-7 7H45l-7-7V85z', '#c0402f'), line('M44 90h12', '#fff', 4),
  ] }),
  fur: ({ fur }) => ({ sleeves: fur, legs: fur, boots: fur, worn: [inked(bumpy(50, 92, 22, 27, 14, 0.84), fur), light(oval(50, 96, 11, 14), 0.3), line('M42 78l4 5 4-5 4 5 4-5', INK, 1.3, 0.35)] }),
  mermaid: ({ cloth, trim, skin }) => ({ sleeves: skin, worn: [inked(`${SHOULDERS}l1 19q-18 7-36 0z`, trim), line('M40 80q10 7 20 0', '#fff', 2.4, 0.7)], tail: [
    inked('M26 128Q8 134 4 116q10-1 15 4-3-9 3-16 10 8 8 20z', trim), inked('M32 96h36q8 41-22 41-14 0-22-14 14 2 8-27z', cloth),
    line('M40 108q4 5 8 0 4 5 8 0 4 5 8 0M42 118q4 5 8 0 4 5 8 0M38 127q4 5 8 0 4 5 8 0', '#fff', 1.4, 0.6),
  ] }),
  bones: () => ({ sleeves: '#38344d', legs: '#38344d', boots: BONE, worn: [
    inked(SHIRT, '#38344d'), line('M50 76v28M40 80q10 4 20 0M39 87q11 4 22 0M41 94q9 3 18 0M42 105h16M42.5 115v9M57.5 115v9M29 84l-2 10', BONE, 3),
  ] }),
};

function dressed(paints: Paints, outfit: Choice<'outfit'>): Drawing {
  const { worn, tail, sleeves = paints.cloth, legs = '#55507a', boots = LEATHER } = outfits[outfit](paints);
  return [
    ...(tail ?? [
      ...tube('M42.5 108v22M57.5 108v22', legs, 9),
      inked('M48 128v9H32q0-8 8-9zM52 128v9h16q0-8-8-9z', boots),
    ]),
    ...tube('M36 77q-9 8-10 22M65 77q7 17 13 11', sleeves, 8),
    inked(oval(26, 102, 5), paints.skin),
    ...worn,
    inked('M44 62v8q6 7 12 0v-8z', paints.skin),
  ];
}

/** One set of clothes fits every build: it is stretched about the feet. */
function build(wide: number, tall: number, head: number): Body {
  const up = (y: number): number => 138 - (138 - y) * tall;
  const eyes = up(69) - 23 * head;
  const top = eyes - 38 * head;
  return {
    box: [50 - 36 * wide, top, 72 * wide, 138 - top],
    usual: { head: 'human' },
    head: [50, eyes, head],
    chest: [50, up(90), wide, tall],
    hand: [50 + 29 * wide, up(87)],
    draw: (paints, { outfit = 'tunic' }) =>
      moved(`translate(50 138) scale(${wide} ${tall}) translate(-50 -138)`, dressed(paints, outfit)),
  };
}

export const people: Readonly<Record<(typeof names)[number], Body>> = {
  person: build(1, 1, 1),
  child: build(0.85, 0.68, 0.98),
  stout: build(1.3, 0.86, 1),
  giant: build(1.6, 1.35, 1),
};
