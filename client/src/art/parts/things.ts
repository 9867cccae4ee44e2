import type { Choice } from '@cantina/shared/story/looks/look.ts';
import type { things as names } from '@cantina/shared/table/looks/parts.ts';
import {
  bumpy,
  flat,
  INK,
  inked,
  light,
  line,
  moved,
  oval,
  shade,
  sparkle,
  tube,
  type Drawing,
} from '../shape.ts';
import { holdables } from './gear.ts';
import { hats } from './hats.ts';
import { BONE, GLASS, IRON, STEEL, WOOD, type Body } from './part.ts';

/** On a canvas 80 square, with a glint. */
function object(usual: Body['usual'] & {}, draw: Body['draw']): Body {
  return {
    box: [0, 0, 80, 80],
    usual: { glow: '#fff3b0', ...usual },
    chest: [40, 50, 0.9, 0.5],
    draw: (paints, look) => [...draw(paints, look), flat(sparkle(72, 9, 8), paints.glow)],
  };
}

/** Brings the middle of each thing that can be held to the middle of the canvas, at a size that fills it. */
function shownAlone(holds: Choice<'holds'>, drawing: Drawing): Drawing {
  // prettier-ignore
  const spots: Partial<Record<Choice<'holds'>, readonly [x: number, y: number, scale: number]>> = {
    lightsaber: [0, -25, 1.15], sword: [0, -22, 1.3], axe: [4, -16, 1.25], spear: [0, -13, 0.8], staff: [0, -8, 0.8], stick: [5, 14, 1.3],
    blaster: [0, -8, 1.6], pistols: [0, -6, 2], 'heavy-blaster': [0, -14, 1.35], lantern: [3, 14, 2.2], shield: [0, 0, 1.8], bow: [4, 0, 1.1], balloon: [2, -34, 0.95],
  };
  const [x, y, scale] = spots[holds] ?? [0, -16, 1.5];
  const turn = /lantern|shield|balloon/.test(holds) ? 0 : 36;
  return moved(`translate(40 40) rotate(${turn}) scale(${scale}) translate(${-x} ${-y})`, drawing);
}

// prettier-ignore
export const things: Readonly<Record<(typeof names)[number], Body>> = {
  chest: object({ colour: 'bronze', trim: 'gold' }, ({ cloth, trim }) => [
    inked('M4 79V42q0-20 18-20h36q18 0 18 20v37z', cloth), shade('M5 68h70v10H5z'), line('M18 25v52M62 25v52', trim, 5), line('M4 47h72'), inked('M33 41h14v17H33z', trim), line('M40 47v5', INK, 3),
  ]),
  crystal: object({ colour: 'purple' }, ({ cloth }) => [
    inked('M25 79L8 48l4-14 14 8 10 37zM55 79l17-26-2-14-14 6-10 34z', cloth), inked('M31 79l-6-58L40 2l15 19-6 58z', cloth), light('M32 78l-6-57L40 4v74z'),
  ]),
  key: object({ colour: 'gold', trim: 'red' }, ({ cloth, trim }) => [
    ...tube('M30 30l42 42M56 56L46 66M67 67l-9 9', cloth, 7), inked(bumpy(23, 23, 16, 16, 4, 1.7), cloth), inked(oval(23, 23, 8), trim), line('M20 20h0', '#fff', 3.4),
  ]),
  map: object({ colour: 'cream', trim: 'red' }, ({ cloth, trim }) => [
    inked('M2 22l25-7 26 7 25-7v56l-25 8-26-8-25 8z', cloth), shade('M27 16l26 7v55l-26-8z', 0.12), flat('M8 44l7-13 7 13zM17 46l6-10 6 10z', '#52a86c'),
    line('M11 66l4-3M21 60h5M32 62l4-1M41 56l2-4M47 47l4-2', WOOD, 2.6), line('M58 34l12 12M70 34L58 46', trim, 4.5),
  ]),
  book: object({ colour: 'red', trim: 'gold' }, ({ cloth, trim }) => [
    inked('M18 64h46q-4 7 0 14H18q-9-7 0-14z', BONE), inked('M11 70V14q0-8 8-8h46v59H19q-7 0-8 5z', cloth), shade('M12 68V14q0-7 9-7v57z', 0.25), inked(sparkle(43, 31, 16), trim), line('M33 55h20', trim, 3),
  ]),
  potion: object({ colour: 'pink' }, ({ cloth }) => [
    inked('M33 3h14l-1 12H34z', '#d9a866'), inked('M32 14h16v16q20 7 20 26 0 23-28 23T12 56q0-19 20-26z', '#dff3ff'), flat('M15 52q12-7 25 0t25 0q3 24-25 24T15 52z', cloth),
    ...tube('M30 15h20', '#dff3ff', 2.6), light(oval(32, 63, 3.4) + oval(47, 67, 2.4) + oval(51, 59, 2), 0.7), flat(oval(43, 42, 2.6) + oval(38, 33, 1.8), cloth),
  ]),
  gadget: object({ colour: 'silver', trim: 'red', glow: 'green' }, ({ cloth, trim, glow }) => [
    ...tube('M26 26L20 8', STEEL, 2.4), inked(oval(19, 7, 5), trim), inked('M64 38h8v18h-8z', IRON), inked('M20 24h38q8 0 8 8v39q0 8-8 8H20q-8 0-8-8V32q0-8 8-8z', cloth),
    inked('M20 32h38v22H20z', '#1d2444'), line('M24 44h7l4-8 6 14 4-6h9', glow, 2.4), inked(oval(26, 66, 6), trim), line('M42 66h0M54 66h0', IRON, 7),
  ]),
  cake: object({ colour: 'pink', trim: 'red' }, ({ cloth, trim }) => [
    ...tube('M5 76h70', '#eef1fa', 3), inked('M11 38h58v35H11z', '#d9a066'), line('M13 63h54', trim, 4), inked('M9 42q0-14 31-14t31 14v8q-5 8-10 0-5 12-11 1-5 8-10 0-6 11-11 0-5 7-10 0-6 9-10-1z', cloth),
    line('M22 39l3 1M36 43l3-1M54 38l3 2', '#fff', 2.4), line('M40 20q1-9 8-12', '#3f8f4f', 2.4), inked(oval(40, 25, 7), trim),
  ]),
  pot: object({ colour: 'teal', trim: 'orange' }, ({ cloth, trim }) => [
    line('M26 24q-6-7 0-11t0-10M42 22q-6-7 0-11t0-9M57 24q-5-5 0-10', '#fff', 3, 0.7), ...tube('M12 46H4M68 46h8', IRON, 4), inked('M11 37h58v22q0 20-20 20H31q-20 0-20-20z', cloth),
    inked(oval(40, 37, 29, 8), trim), line('M20 54q0 12 6 16', '#fff', 3, 0.5), light(oval(32, 36, 3) + oval(50, 38, 2.4), 0.7),
  ]),
  coins: object({ colour: 'bronze', trim: 'gold' }, ({ cloth, trim }) => [
    inked('M26 24L18 6q8 4 16 0 8 4 16 0l-8 18q22 16 20 38-1 16-28 16T5 62q-1-22 21-38z', cloth), ...tube('M25 24h18', BONE, 3), light('M14 58q0-14 12-24-7 14-6 30z', 0.3),
    inked(oval(64, 74, 14, 5), trim), inked(oval(64, 68, 14, 5), trim), inked(oval(42, 65, 13), trim), shade(sparkle(42, 65, 9), 0.35),
  ]),
  egg: object({ colour: 'cream', trim: 'teal' }, ({ cloth, trim }) => [
    inked('M40 4q-24 4-27 44-1 28 27 28t27-28Q64 8 40 4z', cloth), flat(oval(48, 24, 5) + oval(28, 44, 7) + oval(53, 50, 6) + oval(40, 60, 3.4), trim), line('M25 28q3-10 9-14', '#fff', 3.4, 0.8),
    inked('M6 62q34 14 68 0-4 17-34 17T6 62z', '#c9973f'), line('M16 70l12 3M36 75l14-2M56 72l8-3', WOOD),
  ]),
  ring: object({ colour: 'gold', trim: 'blue' }, ({ cloth, trim }) => [
    ...tube(oval(40, 53, 21), cloth, 7), inked('M29 6h22l9 11-20 20-20-20z', trim), light('M29 7h11l-6 10 6 18-19-18z', 0.5), line('M21 17h38', INK, 1.2, 0.5),
  ]),
  cup: object({ colour: 'gold', trim: 'red' }, ({ cloth, trim }) => [
    ...tube('M22 16H7q0 22 20 24M58 20h15q0 18-20 20', cloth, 3.4), inked('M35 46h10l2 20H33z', cloth), inked('M19 8h42q2 42-21 43T19 8z', cloth), inked(sparkle(41, 27, 11), trim), line('M25 14q0 16 4 24', '#fff', 3, 0.6), inked('M22 66h36v13H22z', WOOD),
  ]),
  medal: object({ colour: 'gold', trim: 'blue' }, ({ cloth, trim }) => [
    inked('M12 2h18l18 36H32z', trim), inked('M64 2H46L30 38h18z', trim), line('M54 4L39 36', '#fff', 3.4, 0.8), inked(oval(40, 55, 23), cloth), inked('M40 40l4 10 11 1-8 7 2 11-9-6-9 6 2-11-8-7 11-1z', BONE),
  ]),
  orb: object({ colour: 'blue', trim: 'gold' }, ({ cloth, trim }) => [
    flat(oval(40, 38, 37), cloth, 0.25), inked(oval(40, 38, 29), cloth), line('M20 32q4-13 16-16', '#fff', 4, 0.7), light(sparkle(46, 42, 12) + sparkle(31, 48, 5), 0.8), inked('M24 62q16 8 32 0l7 17H17z', trim),
  ]),
  plant: object({ colour: '#c9703f', trim: 'green' }, ({ cloth, trim }) => [
    ...tube('M40 52V24', trim, 3), inked('M40 36Q12 40 10 14q28-2 30 22zM40 28q0-22 24-18 2 24-24 18z', trim), line('M38 34L20 21M42 26l13-10', INK, 1.3, 0.4), inked('M22 56h36l-5 23H27z', cloth), inked('M18 48h44v10H18z', cloth),
  ]),
  house: object({ colour: 'cream', trim: 'red' }, ({ cloth, trim }) => [
    inked('M18 10h9v20h-9z', IRON), inked('M12 38h56v41H12z', cloth), inked('M2 42L40 8l38 34z', trim), inked('M21 79V59q0-8 8-8t8 8v20z', WOOD), inked('M46 51h15v15H46z', GLASS), line('M53.5 51v15M46 58.5h15', INK, 1.3),
  ]),
  heart: object({ colour: 'red' }, ({ cloth }) => [inked('M40 76Q2 50 4 30 6 12 23 12q12 0 17 13 5-13 17-13 17 0 19 18 2 20-36 46z', cloth), line('M13 31q1-9 10-10', '#fff', 4, 0.7)]),
  parcel: object({ colour: 'teal', trim: 'gold' }, ({ cloth, trim }) => [
    inked('M40 26Q16 0 15 18q1 9 25 8zM40 26Q62 2 63 19q-1 8-23 7z', trim), inked('M10 38h60v41H10z', cloth), shade('M11 41h58v5H11z'), inked('M6 26h68v15H6z', cloth), inked('M34 26h12v53H34z', trim),
  ]),
  tool: { ...object({}, () => []), usual: { holds: 'sword' }, draw: (paints, { holds = 'sword' }) => shownAlone(holds, holdables[holds](paints)) },
  headwear: object({ hat: 'crown', colour: 'silver', trim: 'red' }, (paints, { hat = 'crown' }) => {
    const { behind, front, rise = 0 } = hats[hat];
    const covers = /hood|shroud|helmet|visor|bubble|ninja/.test(hat);
    const [scale, brim] = covers ? [0.95, 72] : /crown|tiara|bow/.test(hat) ? [1.6, 28] : [rise > 10 ? 1.15 : 1.1, 34];
    return [
      inked('M4 62q36-10 72 0-6 8 2 16-38 4-76 0 8-8 2-16z', '#7a4bb8'), line('M4 62h0M76 62h0M2 77h0M78 77h0', '#ffcf4d', 5),
      ...moved(`translate(40 67) scale(${scale}) translate(${hat === 'bow' ? -62 : -50} ${-brim})`, [...(behind?.(paints) ?? []), ...front(paints)]),
    ];
  }),
  door: {
    box: [0, 0, 100, 140], usual: { colour: 'grey', trim: 'gold', glow: 'red' }, chest: [50, 80, 1.6, 1.2],
    draw: ({ cloth, trim, glow }) => [
      inked('M2 139V26L24 2h52l22 24v113z', IRON), inked('M13 139V31l16-18h42l16 18v108z', cloth), line('M50 13v126'), line('M20 126l8-9M36 126l8-9M56 126l8-9M72 126l8-9', trim, 5),
      inked(oval(50, 70, 14), STEEL), inked(oval(50, 70, 7), glow),
    ],
  },
};
