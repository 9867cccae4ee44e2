import { noise, noiseSeconds, sound, steadyRandom, type Phrase } from './notes.ts';

/** Something that never stops: a band of noise, or a tone. */
export interface Bed {
  readonly wave: Phrase['wave'];
  readonly volume: number;
  readonly pitch: number;
  /** How narrow a band of noise is. Above 5 or so, it whistles. */
  readonly narrow?: number;
  /** How often in a loop it rises and falls, and by how much of its volume. */
  readonly waves?: readonly [times: number, depth: number];
}

/** Something that happens now and then. */
export interface Call extends Phrase {
  /** How often in a loop. */
  readonly times: number;
  /** On the beat, and through its `ratios` in order. Otherwise both are left to chance. */
  readonly steady?: true;
  readonly ratios?: readonly number[];
}

export interface Loop {
  readonly beds: readonly Bed[];
  readonly calls: readonly Call[];
  /** Seconds from a call to its echo. */
  readonly echo?: number;
  /** How many times louder than a background it is, for music that is listened to. */
  readonly forward?: number;
}

const seconds = 4 * noiseSeconds;
/** The end of the loop is played first, and cut off, so that what rings on from it is there at the start. */
const leadIn = 4;
const sampleRate = 22050;
const loudness = { average: 0.03, peak: 0.2 };

function lay(output: AudioNode, { wave, volume, pitch, narrow = 0.7, waves }: Bed, index: number): void {
  const { context } = output;
  // A whole number of cycles, so that the ends meet.
  const frequency = Math.round(pitch * seconds) / seconds;
  const source = wave === 'noise' ? noise(context) : new OscillatorNode(context, { type: wave, frequency });
  const filter = new BiquadFilterNode(
    context,
    wave === 'noise' ? { type: 'bandpass', frequency, Q: narrow } : { type: 'lowpass', frequency: 5 * pitch },
  );
  const level = new GainNode(context, { gain: volume });
  source.connect(filter).connect(level).connect(output);
  source.start(index / 10);
  if (!waves) return;
  const tide = new OscillatorNode(context, { frequency: waves[0] / seconds });
  tide.connect(new GainNode(context, { gain: volume * waves[1] })).connect(level.gain);
  tide.start(index / 3);
}

function scatter(output: AudioNode, call: Call, random: () => number): void {
  const { times, steady, ratios = [1] } = call;
  for (let turn = 0; turn < times; turn++) {
    const at = ((turn + (steady ? 0 : random())) * seconds) / times;
    const ratio = ratios[steady ? turn % ratios.length : Math.floor(random() * ratios.length)];
    for (const from of [leadIn + at, leadIn + at - seconds]) if (from >= 0) sound(output, call, from, ratio);
  }
}

/** Synthesises a loop once, so that playing it takes no timers and next to no work. All come out about as quiet. */
export async function render({ beds, calls, echo, forward = 1 }: Loop): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(1, (leadIn + seconds) * sampleRate, sampleRate);
  const room = new GainNode(context);
  room.connect(context.destination);
  if (echo) {
    const wall = new DelayNode(context, { delayTime: echo });
    room
      .connect(wall)
      .connect(new GainNode(context, { gain: 0.4 }))
      .connect(room);
  }
  const random = steadyRandom(7);
  beds.forEach((bed, index) => lay(context.destination, bed, index));
  for (const call of calls) scatter(room, call, random);

  const samples = (await context.startRendering()).getChannelData(0).subarray(leadIn * sampleRate);
  let [power, peak] = [0, 0];
  for (const sample of samples) {
    power += (sample * sample) / samples.length;
    peak = Math.max(peak, Math.abs(sample));
  }
  const gain = forward * Math.min(loudness.average / Math.sqrt(power), loudness.peak / peak);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(
    samples.map((sample) => sample * gain),
    0,
  );
  return buffer;
}
