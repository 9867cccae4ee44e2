import type { Sting } from './cues.ts';
import type { Phrase } from './notes.ts';

// Phone speakers give almost nothing below 200 Hz, so the low ones use waves rich in overtones.
// prettier-ignore
export const stings: Record<Sting, readonly Phrase[]> = {
  dice: [{ wave: 'square', volume: 0.1, notes: [[0, 0.04, 900, 200], [0.07, 0.04, 1300, 300], [0.17, 0.04, 760, 180],
    [0.31, 0.05, 1100, 240], [0.42, 0.04, 820, 200], [0.56, 0.04, 1200, 300], [0.62, 0.06, 640, 150]] }],
  success: [{ wave: 'triangle', volume: 0.22, notes: [[0, 0.2, 523], [0.08, 0.2, 659], [0.16, 0.2, 784], [0.24, 0.7, 1047], [0.24, 0.7, 659]] }],
  partial: [{ wave: 'triangle', volume: 0.24, notes: [[0, 0.2, 523], [0.11, 0.2, 698], [0.26, 0.55, 622]] }],
  miss: [{ wave: 'triangle', volume: 0.3, notes: [[0, 0.25, 392, 370], [0.2, 0.65, 311, 208]] }],
  'hard-move': [{ wave: 'sawtooth', volume: 0.13, notes: [[0, 0.3, 620, 70], [0.18, 1, 110, 92], [0.18, 1, 156, 131]] }],
  // Two pitches a few hertz apart throb against each other.
  temptation: [{ wave: 'triangle', volume: 0.16, notes: [[0, 1.8, 220], [0, 1.8, 225], [0.3, 1.5, 311, 294], [0.6, 1.3, 932, 880]] }],
  'your-turn': [{ wave: 'sine', volume: 0.24, notes: [[0, 0.14, 660, 880], [0.14, 0.45, 1175]] }],
  chat: [{ wave: 'sine', volume: 0.14, notes: [[0, 0.12, 700, 1100]] }],

  blade: [
    { wave: 'sawtooth', volume: 0.11, swell: 0.45, notes: [[0, 0.5, 130, 210], [0, 0.5, 134, 219]] },
    { wave: 'noise', volume: 0.3, notes: [[0.26, 0.25, 3200, 1800]] },
  ],
  bolt: [{ wave: 'sawtooth', volume: 0.13, notes: [[0, 0.18, 2100, 260], [0.13, 0.18, 1900, 240], [0.26, 0.22, 2200, 220]] }],
  force: [
    { wave: 'noise', volume: 0.6, swell: 0.55, notes: [[0, 0.8, 250, 1400]] },
    { wave: 'triangle', volume: 0.14, swell: 0.5, notes: [[0, 0.8, 147, 294]] },
  ],
  blast: [
    { wave: 'noise', volume: 0.9, notes: [[0, 1.1, 900, 110]] },
    { wave: 'triangle', volume: 0.25, notes: [[0, 0.5, 170, 50]] },
  ],
  blow: [
    { wave: 'noise', volume: 0.3, swell: 0.7, notes: [[0, 0.18, 700, 1800]] },
    { wave: 'square', volume: 0.16, notes: [[0.17, 0.16, 240, 70]] },
  ],
  fall: [{ wave: 'square', volume: 0.09, notes: [[0, 0.3, 520, 130], [0.3, 0.07, 310, 150], [0.41, 0.06, 420, 170], [0.49, 0.1, 260, 110]] }],
  hurt: [{ wave: 'triangle', volume: 0.26, notes: [[0, 0.12, 466, 415], [0.1, 0.3, 330, 247]] }],
  rise: [{ wave: 'triangle', volume: 0.2, swell: 0.3, notes: [[0, 0.35, 262, 523], [0.3, 0.35, 659]] }],
  help: [{ wave: 'sine', volume: 0.16, swell: 0.15, notes: [[0, 0.6, 587], [0.15, 0.6, 740], [0.3, 0.6, 880]] }],
  befriend: [{ wave: 'sine', volume: 0.18, notes: [[0, 0.25, 784], [0.14, 0.25, 659], [0.28, 0.25, 784], [0.42, 0.7, 1047], [0.42, 0.7, 1319]] }],
  gain: [{ wave: 'sine', volume: 0.16, notes: [[0, 0.12, 988], [0.08, 0.35, 1480]] }],
  lose: [{ wave: 'sine', volume: 0.18, notes: [[0, 0.14, 587], [0.1, 0.35, 415]] }],
  treasure: [{ wave: 'sine', volume: 0.14, notes: [[0, 0.4, 1047], [0.07, 0.4, 1319], [0.14, 0.4, 1568], [0.21, 0.4, 1976], [0.28, 0.9, 2349], [0.42, 0.9, 1568]] }],
  hand: [{ wave: 'sine', volume: 0.15, notes: [[0, 0.25, 784], [0.2, 0.45, 880, 1319], [0.7, 0.2, 1319], [0.8, 0.6, 1568]] }],
  'part-with': [{ wave: 'sine', volume: 0.15, notes: [[0, 0.4, 1319], [0.2, 0.4, 1047], [0.4, 0.4, 880], [0.6, 0.9, 698, 659]] }],
  enter: [{ wave: 'triangle', volume: 0.18, notes: [[0, 0.1, 247], [0.12, 0.1, 247], [0.24, 0.25, 330]] }],
  entrance: [
    { wave: 'sawtooth', volume: 0.08, swell: 0.12, notes: [[0, 0.6, 147], [0, 0.6, 220], [0.5, 1.4, 139], [0.5, 1.4, 196], [0.5, 1.4, 330]] },
    { wave: 'noise', volume: 0.6, notes: [[0.5, 0.9, 220, 110]] },
  ],
  flee: [{ wave: 'triangle', volume: 0.18, notes: [[0, 0.07, 392], [0.08, 0.07, 494], [0.16, 0.07, 440], [0.24, 0.07, 587], [0.32, 0.25, 660, 1400]] }],
  sneak: [{ wave: 'triangle', volume: 0.17, notes: [[0, 0.09, 294], [0.22, 0.09, 349], [0.44, 0.09, 330], [0.66, 0.12, 415]] }],
  open: [
    { wave: 'sine', volume: 0.12, notes: [[0, 0.1, 1319]] },
    { wave: 'noise', volume: 0.35, swell: 0.2, notes: [[0.1, 0.55, 3000, 700]] },
  ],
  jump: [
    { wave: 'sawtooth', volume: 0.08, swell: 0.85, notes: [[0, 0.9, 110, 1760]] },
    { wave: 'noise', volume: 0.7, notes: [[0.78, 0.7, 1500, 150]] },
  ],
  darken: [{ wave: 'triangle', volume: 0.16, swell: 0.25, notes: [[0, 1.1, 294, 208], [0, 1.1, 311, 214]] }],
  'give-in': [{ wave: 'sawtooth', volume: 0.09, swell: 0.1, notes: [[0, 0.5, 330, 311], [0.35, 0.5, 262, 233], [0.7, 1.2, 156, 147], [0.7, 1.2, 208]] }],
  resist: [{ wave: 'triangle', volume: 0.13, swell: 0.25, notes: [[0, 1.5, 392], [0.2, 1.3, 587], [0.4, 1.3, 784], [0.6, 1.2, 988]] }],
  alarm: [{ wave: 'square', volume: 0.07, swell: 0.6, notes: [[0, 0.42, 520, 860], [0.42, 0.42, 520, 860], [0.84, 0.42, 520, 860]] }],
  battle: [
    { wave: 'sawtooth', volume: 0.09, notes: [[0, 0.16, 220], [0.16, 0.16, 262], [0.32, 0.7, 330], [0.32, 0.7, 220]] },
    { wave: 'noise', volume: 0.45, notes: [[0, 0.12, 400], [0.16, 0.12, 400], [0.32, 0.4, 300, 150]] },
  ],
  victory: [{ wave: 'triangle', volume: 0.18, notes: [[0, 0.2, 440], [0.15, 0.2, 587], [0.3, 0.2, 554], [0.45, 0.2, 659], [0.6, 1, 880], [0.6, 1, 554]] }],
  finale: [{ wave: 'triangle', volume: 0.15, notes: [[0, 0.4, 349], [0.25, 0.4, 440], [0.5, 0.4, 523], [0.75, 0.6, 587], [0.75, 0.6, 466],
    [1.15, 0.4, 659], [1.15, 0.4, 523], [1.4, 1.4, 698], [1.4, 1.4, 523], [1.4, 1.4, 880]] }],
  undo: [{ wave: 'triangle', volume: 0.14, swell: 0.85, notes: [[0, 0.16, 880, 660], [0.14, 0.16, 660, 494], [0.28, 0.16, 494, 370]] }],
};
