/** Times in seconds, pitches in hertz. */
type Note = readonly [start: number, length: number, pitch: number, slideTo?: number];

/** A few notes on one instrument. For `noise`, the pitch is the middle of a band. */
export interface Phrase {
  readonly wave: Exclude<OscillatorType, 'custom'> | 'noise';
  readonly volume: number;
  readonly notes: readonly Note[];
  /** How much of each note is spent getting louder. Left out, it is struck. */
  readonly swell?: number;
}

/** Numbers from 0 to 1 that are the same each time, so that a place always sounds like itself. */
export function steadyRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export const noiseSeconds = 6;
const noises = new Map<number, AudioBuffer>();

/** Endless white noise, yet to be started. */
export function noise(context: BaseAudioContext): AudioBufferSourceNode {
  const { sampleRate } = context;
  let buffer = noises.get(sampleRate);
  if (!buffer) {
    const random = steadyRandom(1);
    buffer = new AudioBuffer({ length: noiseSeconds * sampleRate, sampleRate });
    buffer.getChannelData(0).forEach((_, at, samples) => (samples[at] = 2 * random() - 1));
    noises.set(sampleRate, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

/** Schedules a phrase. `ratio` moves all of its pitches. */
export function sound(output: AudioNode, phrase: Phrase, at: number, ratio = 1): void {
  const { context } = output;
  const { wave, volume, notes, swell = 0.02 } = phrase;
  for (const [start, length, pitch, slideTo = pitch] of notes) {
    const [from, until] = [at + start, at + start + length];
    const source = wave === 'noise' ? noise(context) : new OscillatorNode(context, { type: wave });
    const tuned =
      source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: 'bandpass', Q: 1.4 });
    const envelope = new GainNode(context, { gain: 0 });
    tuned.frequency.setValueAtTime(pitch * ratio, from).exponentialRampToValueAtTime(slideTo * ratio, until);
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(volume, from + length * swell)
      .exponentialRampToValueAtTime(volume / 100, until);
    if (tuned !== source) source.connect(tuned);
    tuned.connect(envelope).connect(output);
    source.onended = () => envelope.disconnect();
    source.start(from);
    source.stop(until);
  }
}

/** The way out for every sound, through a limiter, so that stings which land together cannot clip. */
export function mixer(context: BaseAudioContext): GainNode {
  const volume = new GainNode(context);
  const limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 0, ratio: 20, attack: 0.001 });
  volume.connect(limiter).connect(context.destination);
  return volume;
}
