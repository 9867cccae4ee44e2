import type { Choice } from '@cantina/shared/story/looks/look.ts';
import { flat, INK, inked, line, moved, oval, paired, type Drawing } from '../shape.ts';
import type { Part } from './part.ts';

const BRIGHT: Drawing = [
  flat(oval(41.5, 46, 3, 3.8) + oval(58.5, 46, 3, 3.8), INK),
  line('M42.5 44.6h0M59.5 44.6h0', '#fff', 2.4),
];
const ROUND = [...BRIGHT, flat(oval(37, 54, 3.5, 2.2) + oval(63, 54, 3.5, 2.2), '#f45', 0.28)];
const WIDE = [inked(oval(0, 0, 9), '#fff'), flat(oval(1, 0, 4.6), INK), line('M2.5 -2h0', '#fff', 3)];
const PAIR = (radius: number): string => oval(41, 46, radius) + oval(59, 46, radius);

// prettier-ignore
export const eyes: Readonly<Record<Choice<'eyes'>, Part>> = {
  round: () => ROUND,
  bright: () => BRIGHT,
  lashes: () => [...ROUND, ...paired(line('M39 44l-3-2M40.5 42.5l-2-2.5', INK, 1.4))],
  watchful: () => [
    ...paired(inked('M35 47q6-6 12 0q-6 5-12 0z', '#fff'), line('M35 40l11 2')), flat(oval(43, 46.6, 2.3) + oval(61, 46.6, 2.3), INK),
  ],
  sleepy: () => paired(inked('M36 46h10q0 5-5 5t-5-5z', '#fff'), flat(oval(41, 48, 2.4), INK), line('M35 46h12', INK, 2.4)),
  cross: () => [...BRIGHT, line('M36 38l10 4M64 38l-10 4', INK, 2.6)],
  glasses: () => [flat(PAIR(7), '#fff', 0.5), ...ROUND, line(`${PAIR(7)}M48 45h4M34 45l-4-2M66 45l4-2`, '#7a3f6b', 1.7)],
  goggles: () => [line('M29 46h42', '#553320', 4), inked(PAIR(8), '#c9973f'), flat(PAIR(5.6), '#c5e6dc'), ...BRIGHT],
  patch: () => [...BRIGHT, line('M30 49l32-17'), flat(oval(41, 46, 6), INK)],
  glowing: ({ glow }) => paired(inked('M34 42l13 4q-2 6-8 5t-5-9z', glow)),
  one: () => moved('translate(50 42)', WIDE),
  three: () => ['38 46', '62 46', '50 37'].flatMap((at) => moved(`translate(${at}) scale(.66)`, WIDE)),
};
