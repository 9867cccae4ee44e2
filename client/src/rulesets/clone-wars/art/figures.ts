import { type Drawing, flat, INK, line, oval } from '../../../art/shape';

export type FigureKind = 'minion' | 'minor' | 'moderate' | 'major' | 'npc' | 'trooper' | 'starfighter';
export type Nature = 'droid' | 'jedi' | 'sith' | 'other';

// Drawn on a canvas of 24 by 24, in light colours with no outline: they stand on dark panels.
// Enemies face left and show red; friends face right and show blue.
const RED = '#ff5a52';
const BLUE = '#4db2ff';
const WHITE = '#eef1fa';
const STEEL = '#9aa6bf';

function blade(colour: string): Drawing {
  return [line('M6 14L2.5 2.5', colour, 2.6), line('M6 14L2.5 2.5', '#fff', 0.8)];
}

function hooded(robe: string, face: string, eyes: string): Drawing {
  return [
    flat('M13 1q5 2 5 8l4 14H6l2-6-3-1 1-3 2-3q0-7 5-9z', robe),
    flat(oval(12.6, 7.4, 3, 3.2), face),
    line('M11.3 7.2h0M13.9 7.2h0', eyes, 1.4),
    line('M13 13l1 9', INK, 1, 0.5),
  ];
}

function fighter(hull: string): Drawing {
  return [
    flat('M2 4q14-4 21 5l-6 3 6 3q-7 9-21 5l11-4V8z', hull),
    flat(oval(13, 12, 7, 3.6), WHITE),
    line('M9 12h3', RED, 2.8),
  ];
}

// prettier-ignore
const DROIDS: Partial<Record<FigureKind, Drawing>> = {
  minion: [
    line('M13 5v9l-3 4v4.5H8.5M13 14l2.5 4v4.5H14M13 9l-3 4-3-1M15 3l1-2', '#e8c88a', 1.6),
    flat('M8 3l7-1 1 4-8 1zM10 8h6.5l-1 5h-4z', '#e8c88a'),
    line('M2.5 11.5h6', STEEL, 1.9), line('M9.5 4.6h1.5', RED, 1.6),
  ],
  minor: [
    line('M10 14l-1 8H7.5M15 14l1 8h1.5M19 7l2 6v2M6 7l-1 4H2', '#7489b8', 3),
    flat('M5 5l4-1q3.5-5 7 0l4 1-4 11H9z', '#a9bce3'),
    line('M11 5.5h3M1.5 11h0', RED, 2), line('M10 10h5M11 12.5h3', INK, 1, 0.6),
  ],
  moderate: [
    line('M1.5 7.5h8M5 19.5h14', STEEL, 2.4), line('M5.5 19.5h13', '#66739a', 7),
    flat('M2 16l4-4h2q0-8 7-8 6 0 6 8l2 4z', '#db9350'),
    line('M6 19.8h0M12 19.8h0M18 19.8h0', WHITE, 2.8), line('M12 8.5h3', '#b8121f', 2.4),
  ],
  major: [
    line('M10 14l-5 3-2 6M14 14l5 3 2 6M11 15l-2 8M13 15l2 8M7 8l-4 2-1-6M17 8l4 2 1-6', STEEL, 1.9),
    flat('M5 7h4L8 0l4 2 4-2-1 7h4l-4 10H9z', '#d5d9e8'), line('M10.5 4.5h3M12 11v1', RED, 2.4),
  ],
  npc: [
    line('M9 18v4H7.5M15 18v4h1.5M12 5V2M7 13l-3 3M17 13l3-3', STEEL, 1.8),
    flat('M6 9q0-5 6-5t6 5v2H6zM7 12h10l-1 7H8z', '#8fdad2'), line('M10 8h0M14 8h0', INK, 2.2),
  ],
};

// prettier-ignore
const LIVING: Record<FigureKind, Drawing> = {
  minion: [
    line('M11.5 15l-1.5 7M14.5 15l1.5 7', '#a8825e', 2.6), flat('M9 8h8v8H9z', '#d96a4a'),
    flat(oval(13, 4.6, 3.4), '#9ed07a'), line('M10 3h7l2 2', RED, 1.6), line('M3 11.5h8', STEEL, 2),
  ],
  minor: [
    line('M10 15l-1 7M16 15l1 7M19 9l2 6', '#a8825e', 3.2), flat('M5 7h16l-4 10H9z', '#c2566b'),
    flat('M8 0l3 2h4l3-2-1 7-4 2-4-2z', '#9ed07a'), line('M11.5 4.5h0M14.5 4.5h0', INK, 1.4), line('M2 12h10', STEEL, 3),
  ],
  moderate: [
    flat('M1 11l4-3 4 1 1-5 3 3 3-4 2 4 4-1q3 8 0 17h-4l-1-5h-4l-1 5H8v-6H2l4-3H1z', '#c98a6b'),
    line('M4 9L2 4M2.5 14v1', WHITE, 1.6), line('M6 11.2h0', '#b8121f', 2),
  ],
  major: [
    flat('M7 7h11l5 16H3z', '#b83a4b'), line('M11 15l-1 7M14 15l1 7M3 22V3', STEEL, 2),
    flat('M5 7h4L8 0l3 2h3l3-2-1 7h4l-4 9H9z', '#d5d9e8'), line('M11 5h3M3 2v2', RED, 2.2),
  ],
  npc: [
    line('M10 17v5M14 17v5M8 10l-2 5M16 10l3-3', '#e3a679', 2.2), flat('M8 8.5h8l1.5 11h-11z', '#5fc4b0'),
    flat(oval(12, 4.8, 3.4), '#e3a679'), flat('M8.4 5a3.6 4 0 0 1 7.2 0L12 3z', '#9a5c34'),
  ],
  trooper: [
    line('M9.5 15l-1 7M13 15l1 7M7.5 10l-1 3', WHITE, 2.8),
    flat('M7 7.5V5a4.3 4.3 0 0 1 8.6 0v2.5zM7 8.3h8.5l-1 7.5H8z', WHITE),
    line('M10.5 4.8h4', INK, 1.8), line('M11 1.3v1M8 9.5l1 1M8.5 18.5h.5M13.3 18.5h.5', BLUE, 1.8), line('M12 12h9', STEEL, 2),
  ],
  starfighter: [
    line('M1.5 12h3', '#ffb547', 3), flat('M3 3h4l7 7v4l-7 7H3l3-9z', BLUE),
    flat('M4 9h9l11 3-11 3H4z', WHITE), line('M11 12h3', '#24488f', 2.2), line('M4 3.5h8M4 20.5h8', WHITE, 1.3),
  ],
};

const SITH = [...hooded('#7d5a9e', INK, '#ffd95e'), ...blade(RED)];
const JEDI = [...hooded('#b9834f', '#f3cdb0', INK), ...blade(BLUE)];
const FIGHTER_HULLS: Partial<Record<FigureKind, string>> = {
  minion: '#e8c88a',
  moderate: '#db9350',
  major: RED,
};

/** With no nature given, a major threat is a Sith, a bystander is a person, and the rest are clankers. */
export function figure(kind: FigureKind, nature: Nature | undefined, flying: boolean): Drawing {
  if (kind === 'trooper') return LIVING[flying ? 'starfighter' : kind];
  if (kind === 'starfighter' || (flying && kind === 'npc')) return LIVING.starfighter;
  if (flying) return fighter(FIGHTER_HULLS[kind] ?? '#8fa3d1');
  const drawnAs = nature ?? (kind === 'major' ? 'sith' : kind === 'npc' ? 'other' : 'droid');
  return { sith: SITH, jedi: JEDI, droid: DROIDS[kind], other: undefined }[drawnAs] ?? LIVING[kind];
}
