import { flat, INK, inked, line, oval, paired, tube, type Drawing } from '../../art/shape';
import { EYES, HEAD, humanFace, neck, SHOULDERS, sky, SMILE } from '../clone-wars/art/face';
import { pick } from '../../art/look';
import { SPECIES } from '../clone-wars/art/species';

type Face = readonly [skin: string, head: Drawing];

const face = (skin: string, draw: (skin: string) => Drawing): Face => [skin, draw(skin)];
const lenses = (colour: string, y = 44, size = 6): Drawing =>
  paired(inked(oval(40, y, size, size * 0.85), colour), line(`M38 ${y - 2}h0`, '#fff', 2.4));

function known(word: string): Face {
  const { skin, head } = pick(SPECIES, word);
  return [skin, head];
}

const faces: Readonly<Record<string, Face>> = {
  human: known('human'),
  cerean: known('cerean'),
  'kel-dor': known('kel'),
  'mon-calamari': known('calamari'),
  rodian: known('rodian'),
  twilek: known('twi'),
  bothan: face('#c99a5b', (fur) => [
    ...paired(inked('M35 32L18 16q-2 20 13 30z', fur)),
    inked('M30 42q0-22 20-22t20 22q0 18-20 32Q30 60 30 42z', fur),
    inked('M40 24l10-11 10 11-10 8z', '#7c5426'),
    ...EYES,
    inked(oval(50, 58, 8, 6), '#efd3a0'),
    flat(oval(50, 55, 3.5, 2.4), INK),
  ]),
  duros: face('#5aa7c4', (skin) => [
    inked('M26 36q0-22 24-22t24 22q-6 32-24 32T26 36z', skin),
    line('M42 25q8-3 16 0M40 30q10-3 20 0', '#37768f'),
    ...lenses('#e8483c', 44, 7),
    line('M44 60h12'),
  ]),
  gamorrean: face('#7fa552', (skin) => [
    ...paired(inked('M36 26l-5-12 12 8z', '#f4ecd0')),
    inked('M26 48q0-27 24-27t24 27q0 22-24 22T26 48z', skin),
    ...paired(flat(oval(39, 41, 2.6), INK), inked('M37 64l-2-11 7 10z', '#f4ecd0')),
    inked(oval(50, 51, 9, 6.5), '#b9bd7c'),
    line('M47 51h0M53 51h0M41 63h18', INK, 2.6),
  ]),
  ithorian: face('#a9794e', (skin) => [
    inked('M20 26q0-9 12-8h36q12-1 12 8t-18 10q8 20-2 36H40q-10-16-2-36-18-1-18-10z', skin),
    ...paired(inked(oval(27, 26, 4), '#ffd95e'), flat(oval(27, 26, 1.8), INK), line('M38 58l5 3')),
    line('M45 36q-2 12 0 20M55 36q2 12 0 20', '#7c5430'),
  ]),
  quarren: face('#e0905f', (skin) => [
    inked('M50 12l26 26-11 20H35L24 38z', skin),
    ...paired(...tube('M39 56l-3 18', skin, 3.5), ...tube('M46 58l-1 19', skin, 3.5)),
    ...lenses('#7fe3dc', 42, 4),
  ]),
  sullustan: face('#d9b79c', (skin) => [
    ...paired(inked(oval(26, 43, 8, 11), skin)),
    inked(HEAD, skin),
    inked('M30 36q2-17 20-17t20 17q-20-8-40 0z', '#5d6580'),
    ...lenses(INK),
    ...paired(line('M49 52q-8 7-16 1M49 59q-6 5-12 1')),
  ]),
  trandoshan: face('#b3b04e', (skin) => [
    inked('M31 40l4-18 7 3 8-8 8 8 7-3 4 18q-2 30-19 30T31 40z', skin),
    ...paired(inked(oval(40, 42, 4.5, 3.4), '#ff8a2b'), line('M40 40v4M47 52h0')),
    inked('M39 58h22l-4 6-3-4-4 4-4-4-3 4z', '#fff'),
  ]),
  wookiee: face('#8a5a32', (fur) => [
    inked('M27 44q0-28 23-28t23 28l2 22-8-3-4 11-7-4-6 7-6-7-7 4-4-11-8 3z', fur),
    flat(oval(50, 50, 14), '#b98450'),
    ...paired(flat(oval(42, 43, 2.6), INK), line('M44 22l-6 12M33 50l-1 10', '#5e3a1d')),
    flat(oval(50, 50, 4, 2.8), INK),
    SMILE,
  ]),
  zabrak: face('#d9955f', (skin) => [
    ...paired(inked('M33 30l-4-11 10 5z', '#f4ecd0'), inked('M42 22l1-11 6 9z', '#f4ecd0')),
    ...humanFace(skin),
    ...paired(line('M47 26v9l-10 3M35 56l5 6', '#7a3f22', 1.6)),
  ]),
  droid: face('#c9b48a', (metal) => [
    ...tube('M68 70V30', '#7d869e', 1.5),
    inked('M37 26q13-14 26 0l-4 46H41z', metal),
    ...paired(line('M41 36h5', INK, 3.5)),
    line('M45 64h10M50 42v16', '#8c7a55'),
  ]),
  'war-droid': face('#6f7d9c', (metal) => [
    inked('M18 74q0-48 32-48t32 48z', metal),
    inked('M39 30h22l-4 28H43z', '#424c66'),
    line('M46 42h0M54 42h0M50 49h0', '#ff4b4b', 4),
  ]),
  trooper: face('#39405a', () => [
    inked('M28 46q0-27 22-27t22 27v14l-12 9H40l-12-9z', '#dfe4f0'),
    inked('M33 40h34v8H55v14H45V48H33z', INK),
  ]),
  rogue: face('#c98a5e', (skin) => [
    ...humanFace(skin),
    inked('M30 51q20 6 40 0-2 14-20 23-18-9-20-23z', '#b5433c'),
    inked('M18 37q32-9 64 0l-13-7-4-14H35l-4 14z', '#5a4630'),
  ]),
  adept: face('#2a2236', (cloth) => [
    inked('M24 74q-2-48 26-60 28 12 26 60z', cloth),
    flat(oval(50, 50, 15, 19), '#0b0812'),
    ...paired(line('M41 46l5 2', '#ffc933', 3)),
  ]),
  beast: face('#8d6f9c', (hide) => [
    ...paired(inked('M34 34Q14 32 18 12q8 12 22 13z', '#f4ecd0')),
    inked('M24 50q0-27 26-27t26 27q0 24-26 24T24 50z', hide),
    ...lenses('#ffd95e', 42, 4),
    inked('M34 56h32l-5 10-5-6-6 7-6-7-5 6z', '#fff'),
  ]),
};

const craft: Readonly<Record<string, Drawing>> = {
  speeder: [
    line('M24 72h52M32 78h36', '#7fe3ff', 3, 0.7),
    inked('M38 48q8-16 24 0z', '#9fdcf5'),
    inked('M10 54q6-8 24-7h42l10-9v22q-38 12-76-6z', '#c9814a'),
  ],
  fighter: [
    ...paired(inked('M46 46L14 68v10l32-8z', '#9aa6bf'), line('M16 66V46', '#ff6a5e', 3)),
    inked('M50 12l8 34v32H42V46z', '#dfe4f0'),
    inked(oval(50, 50, 4, 8), '#3777c4'),
  ],
};

/** A species from a pack has no drawing, and gets a pilot's helmet. */
export function portraitOf(look: string, foe: boolean): Drawing {
  const [skin, head] = faces[look] ?? faces.trooper ?? ['', []];
  const body = craft[look] ?? [inked(SHOULDERS, foe ? '#4b3a44' : '#6b5a43'), ...neck(skin), ...head];
  return [...sky(foe ? '#7a2a35' : '#27507a'), ...body];
}
