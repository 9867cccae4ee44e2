import type { Mood } from '@cantina/shared/story/looks/look.ts';
import type { Bed, Call, Loop } from './loop.ts';

const air = (pitch: number, volume: number, times = 2, depth = 0.4, narrow = 0.9): Bed => ({
  wave: 'noise',
  pitch,
  volume,
  narrow,
  waves: [times, depth],
});
const hum = (wave: Bed['wave'], pitch: number, volume: number, times = 3, depth = 0.3): Bed => ({
  wave,
  pitch,
  volume,
  waves: [times, depth],
});

const pentatonic = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];
const hollow = [1, 6 / 5, 4 / 3, 3 / 2, 9 / 5];
const roughly = [0.84, 0.92, 1, 1.1, 1.22];

// prettier-ignore
const calls = {
  drip: { wave: 'sine', volume: 0.16, times: 13, ratios: roughly, notes: [[0, 0.09, 850, 1700]] },
  crackle: { wave: 'noise', volume: 0.3, times: 45, ratios: [0.6, 1, 1.5], notes: [[0, 0.02, 2600], [0.05, 0.015, 3400]] },
  bird: { wave: 'sine', volume: 0.07, times: 9, swell: 0.3, ratios: roughly, notes: [[0, 0.1, 2300, 3100], [0.15, 0.1, 2400, 3200], [0.3, 0.22, 3000, 2100]] },
  chime: { wave: 'sine', volume: 0.05, times: 12, ratios: pentatonic, notes: [[0, 1.6, 1568], [0, 0.6, 3150]] },
} satisfies Record<string, Call>;

/** One for each backdrop. A volume counts only against the others in its loop. */
// prettier-ignore
export const places: Record<string, Loop> = {
  space: { echo: 0.7,
    beds: [hum('triangle', 110, 0.05, 1), hum('sine', 165.3, 0.04, 2, 0.8), hum('sine', 277, 0.025, 1, 1), hum('sine', 494, 0.01, 3, 1)],
    calls: [{ wave: 'sine', volume: 0.025, times: 5, swell: 0.3, ratios: pentatonic, notes: [[0, 2.5, 880]] }] },
  bridge: {
    beds: [hum('triangle', 196, 0.025), air(330, 0.18, 4, 0.1, 2)],
    calls: [
      { wave: 'sine', volume: 0.05, times: 10, ratios: pentatonic, notes: [[0, 0.07, 1320], [0.09, 0.07, 1760], [0.18, 0.12, 1480]] },
      { wave: 'sine', volume: 0.05, times: 6, steady: true, notes: [[0, 1.2, 988]] }] },
  corridor: { echo: 0.16,
    beds: [hum('sawtooth', 120, 0.04, 12, 0.2), air(1100, 0.04, 1, 0.2)],
    calls: [
      { wave: 'noise', volume: 0.25, times: 3, notes: [[0, 0.08, 500], [0.5, 0.08, 420], [1, 0.08, 500], [1.5, 0.08, 420], [2, 0.08, 500]] },
      { wave: 'noise', volume: 0.1, times: 2, swell: 0.2, notes: [[0, 0.7, 3000, 900]] }] },
  hangar: { echo: 0.38,
    beds: [air(105, 0.4, 2, 0.3, 3), air(290, 0.3, 3, 0.5, 7), hum('sawtooth', 97, 0.012)],
    calls: [
      { wave: 'sawtooth', volume: 0.05, times: 2, swell: 0.7, notes: [[0, 3.5, 150, 620]] },
      { wave: 'triangle', volume: 0.07, times: 6, ratios: roughly, notes: [[0, 0.3, 740], [0, 0.2, 1130]] },
      { wave: 'noise', volume: 0.08, times: 3, swell: 0.1, notes: [[0, 0.15, 5000], [0.2, 0.5, 5000]] }] },
  factory: { echo: 0.11,
    beds: [hum('square', 82, 0.02, 32, 0.7), air(700, 0.05, 16, 0.6)],
    calls: [
      { wave: 'square', volume: 0.06, times: 16, steady: true, ratios: [1, 0.9], notes: [[0, 0.2, 190, 80], [0.75, 0.08, 610], [0.94, 0.08, 610]] },
      { wave: 'noise', volume: 0.1, times: 4, steady: true, swell: 0.1, notes: [[0.4, 1.2, 4200, 2800]] }] },
  city: { echo: 0.25,
    beds: [air(420, 0.12, 5, 0.25, 0.6)],
    calls: [
      { wave: 'sawtooth', volume: 0.05, times: 9, swell: 0.5, ratios: roughly, notes: [[0, 2.2, 440, 290]] },
      { wave: 'square', volume: 0.03, times: 3, swell: 0.2, ratios: roughly, notes: [[0, 0.16, 622], [0.22, 0.3, 622]] }] },
  cantina: {
    beds: [air(520, 0.12, 37, 0.4, 3), air(900, 0.07, 53, 0.5, 4)],
    calls: [
      { wave: 'triangle', volume: 0.11, times: 12, steady: true, ratios: [1, 1, 4 / 3, 1, 3 / 2, 4 / 3], notes: [[0, 0.5, 131], [0.5, 0.5, 165], [1, 0.5, 196], [1.5, 0.5, 220]] },
      { wave: 'triangle', volume: 0.05, times: 6, steady: true, ratios: [1, 4 / 3, 3 / 2], notes: [[0.33, 0.2, 392], [0.5, 0.4, 466], [1, 0.2, 440], [1.33, 0.6, 330]] },
      { wave: 'sine', volume: 0.03, times: 6, ratios: roughly, notes: [[0, 0.25, 3300], [0.07, 0.3, 4100]] }] },
  desert: {
    beds: [air(620, 0.25, 2, 0.75, 2), air(2400, 0.03, 3, 0.9), air(930, 0.15, 1, 1, 14)],
    calls: [{ wave: 'noise', volume: 0.12, times: 3, swell: 0.5, notes: [[0, 3.6, 500, 1300]] }] },
  ice: { echo: 0.3,
    beds: [air(1250, 0.35, 3, 0.8, 16), air(1700, 0.25, 2, 0.9, 20), air(3600, 0.035, 1, 0.5)],
    calls: [{ wave: 'sine', volume: 0.05, times: 4, ratios: roughly, notes: [[0, 0.35, 2800, 500]] }, { ...calls.chime, volume: 0.015, times: 4 }] },
  jungle: { echo: 0.2,
    beds: [air(4700, 0.09, 288, 0.9, 12), air(800, 0.05)],
    calls: [calls.bird, { wave: 'triangle', volume: 0.08, times: 6, swell: 0.3, ratios: roughly, notes: [[0, 0.12, 260, 340], [0.16, 0.16, 250, 360]] }] },
  cave: { echo: 0.42, beds: [air(130, 0.55, 1, 0.4, 4), air(260, 0.2, 2, 0.6, 9)], calls: [calls.drip] },
  temple: { echo: 0.55,
    beds: [hum('sine', 220, 0.03, 2, 0.6), hum('sine', 330, 0.025, 3, 0.7), hum('sine', 440.5, 0.015, 1, 0.9)],
    calls: [{ wave: 'sine', volume: 0.06, times: 4, ratios: pentatonic, notes: [[0, 3.4, 587], [0, 1.8, 1620]] }] },
  ruins: { echo: 0.33,
    beds: [air(370, 0.5, 2, 0.8, 11), air(555, 0.3, 3, 0.9, 13), air(1500, 0.015)],
    calls: [
      { wave: 'noise', volume: 0.16, times: 3, ratios: roughly, notes: [[0, 0.04, 1800], [0.21, 0.04, 1500], [0.35, 0.04, 1900], [0.44, 0.05, 1400]] },
      { wave: 'triangle', volume: 0.03, times: 3, swell: 0.4, ratios: hollow, notes: [[0, 1.2, 440, 415]] }] },
  camp: {
    beds: [air(240, 0.22, 29, 0.25)],
    calls: [calls.crackle, { wave: 'sine', volume: 0.02, times: 20, swell: 0.4, notes: [[0, 0.05, 4200], [0.07, 0.05, 4200], [0.14, 0.05, 4200]] }] },
  crossing: {
    beds: [air(1300, 0.11, 43, 0.2, 1), air(2600, 0.04, 7, 0.4)],
    calls: [
      { wave: 'sine', volume: 0.06, times: 40, swell: 0.3, ratios: hollow, notes: [[0, 0.07, 420, 760]] },
      { wave: 'sawtooth', volume: 0.025, times: 3, swell: 0.6, notes: [[0, 0.6, 170, 230]] }] },
  glasshouse: { echo: 0.14,
    beds: [air(6000, 0.02, 2), hum('sawtooth', 233, 0.012, 5, 1)],
    calls: [calls.chime, { ...calls.drip, volume: 0.05, times: 6 }] },
};

/** To play over a place. */
// prettier-ignore
export const weathers: Record<NonNullable<Mood['weather']>, Loop | undefined> = {
  rain: { beds: [air(3000, 0.1, 3, 0.15, 0.5)], calls: [{ ...calls.drip, volume: 0.03, times: 50 }] },
  storm: { beds: [air(2400, 0.1, 5, 0.4, 0.5)], calls: [{ wave: 'noise', volume: 1.4, times: 2, swell: 0.1, notes: [[0, 3.5, 260, 70]] }] },
  sand: { beds: [air(1900, 0.2, 5, 0.7, 1.2)], calls: [] },
  embers: { beds: [], calls: [calls.crackle] },
  sparkles: { beds: [], calls: [{ ...calls.chime, times: 8 }], echo: 0.3 },
  snow: undefined,
  fog: undefined,
};

/** For a backdrop that has none of its own, such as a picture. */
export const anywhere: Loop = {
  beds: [air(300, 0.2, 2, 0.5, 1.5), hum('sine', 196, 0.015, 1, 0.8)],
  calls: [],
};

/** Drums and a bass line, to play over a place. */
// prettier-ignore
export const battle: Loop = {
  beds: [],
  calls: [
    { wave: 'triangle', volume: 0.3, times: 12, steady: true, notes: [[0, 0.3, 190, 60], [0.75, 0.2, 190, 60], [1, 0.3, 190, 60], [1.75, 0.15, 260, 110]] },
    { wave: 'noise', volume: 0.22, times: 12, steady: true, notes: [[0.5, 0.14, 2000], [1.5, 0.1, 2000], [1.625, 0.08, 2400]] },
    { wave: 'sawtooth', volume: 0.07, times: 12, steady: true, ratios: [1, 1, 6 / 5, 1, 4 / 5, 9 / 10], swell: 0.1,
      notes: [[0, 0.3, 147], [0.25, 0.3, 147], [0.5, 0.3, 220], [0.75, 0.3, 147], [1, 0.3, 147], [1.25, 0.3, 196], [1.5, 0.3, 220], [1.75, 0.3, 294]] },
  ],
};
