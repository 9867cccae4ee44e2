export type Sound =
  'dice' | 'success' | 'partial' | 'miss' | 'hard-move' | 'temptation' | 'your-turn' | 'chat';

declare global {
  interface Window {
    /** The only name for AudioContext on iPads older than iPadOS 14.5. */
    webkitAudioContext?: typeof AudioContext;
  }
}

/** Times in seconds, pitches in hertz. */
type Note = readonly [start: number, length: number, pitch: number, slideTo?: number];

interface Cue {
  readonly wave: OscillatorType;
  readonly volume: number;
  readonly notes: readonly Note[];
  /** Milliseconds on, off, on. */
  readonly vibration: readonly number[];
}

// Phone speakers give almost nothing below 200 Hz, so the low cues use waves rich in overtones.
// prettier-ignore
const CUES: Record<Sound, Cue> = {
  dice: {
    wave: 'square', volume: 0.1, vibration: [15, 70, 15, 110, 20],
    notes: [[0, 0.04, 900, 200], [0.07, 0.04, 1300, 300], [0.17, 0.04, 760, 180], [0.31, 0.05, 1100, 240],
      [0.42, 0.04, 820, 200], [0.56, 0.04, 1200, 300], [0.62, 0.06, 640, 150]],
  },
  success: {
    wave: 'triangle', volume: 0.22, vibration: [30, 40, 70],
    notes: [[0, 0.2, 523], [0.08, 0.2, 659], [0.16, 0.2, 784], [0.24, 0.7, 1047], [0.24, 0.7, 659]],
  },
  partial: {
    wave: 'triangle', volume: 0.24, vibration: [40],
    notes: [[0, 0.2, 523], [0.11, 0.2, 698], [0.26, 0.55, 622]],
  },
  miss: {
    wave: 'triangle', volume: 0.3, vibration: [140],
    notes: [[0, 0.25, 392, 370], [0.2, 0.65, 311, 208]],
  },
  'hard-move': {
    wave: 'sawtooth', volume: 0.13, vibration: [120, 60, 260],
    notes: [[0, 0.3, 620, 70], [0.18, 1, 110, 92], [0.18, 1, 156, 131]],
  },
  temptation: {
    // Two pitches a few hertz apart throb against each other.
    wave: 'triangle', volume: 0.16, vibration: [60, 110, 90, 420, 60, 110, 90],
    notes: [[0, 1.8, 220], [0, 1.8, 225], [0.3, 1.5, 311, 294], [0.6, 1.3, 932, 880]],
  },
  'your-turn': {
    wave: 'sine', volume: 0.24, vibration: [60, 60, 60],
    notes: [[0, 0.14, 660, 880], [0.14, 0.45, 1175]],
  },
  chat: { wave: 'sine', volume: 0.14, vibration: [12], notes: [[0, 0.12, 700, 1100]] },
};

const STALE_AFTER_MS = 500;

let context: AudioContext | undefined;

function audio(): AudioContext | undefined {
  try {
    context ??= new (window.AudioContext ?? window.webkitAudioContext)();
  } catch {
    // No Web Audio here. Every sound repeats something on screen, so silence loses nothing.
  }
  return context;
}

function schedule(output: AudioContext, { wave, volume, notes }: Cue): void {
  for (const [start, length, pitch, slideTo = pitch] of notes) {
    const from = output.currentTime + 0.02 + start;
    const until = from + length;
    const voice = output.createOscillator();
    const envelope = output.createGain();
    voice.type = wave;
    voice.frequency.setValueAtTime(pitch, from);
    voice.frequency.exponentialRampToValueAtTime(slideTo, until);
    envelope.gain.setValueAtTime(0, from);
    envelope.gain.linearRampToValueAtTime(volume, from + length * 0.04);
    envelope.gain.exponentialRampToValueAtTime(0.002, until);
    voice.connect(envelope);
    envelope.connect(output.destination);
    voice.start(from);
    voice.stop(until);
  }
}

export function play(sound: Sound): void {
  const output = audio();
  if (!output) return;
  if (output.state === 'running') return schedule(output, CUES[sound]);
  // A browser holds resume() until the next tap. Without the deadline, every missed cue would play at once then.
  const deadline = Date.now() + STALE_AFTER_MS;
  output.resume().then(
    () => Date.now() < deadline && schedule(output, CUES[sound]),
    () => undefined,
  );
}

/** Call from a tap: Safari allows sound only after one starts inside a gesture, and again after the screen locks. */
export function wakeAudio(): void {
  const output = audio();
  if (!output || output.state === 'running') return;
  output.resume().catch(() => undefined);
  const silence = output.createBufferSource();
  silence.buffer = output.createBuffer(1, 1, output.sampleRate);
  silence.connect(output.destination);
  silence.start();
}

export function buzz(sound: Sound): void {
  // Chrome logs an error for a vibration that comes before the first tap.
  if (typeof navigator === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.([...CUES[sound].vibration]);
}
