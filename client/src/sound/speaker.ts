import type { Mood } from '@cantina/shared/story/looks/look.ts';
import { anywhere, battle, places, weathers } from './ambiences.ts';
import type { Sting } from './cues.ts';
import { render, type Loop } from './loop.ts';
import { mixer, sound } from './notes.ts';
import { stings } from './stings.ts';

export interface Surroundings {
  readonly backdrop: string;
  readonly mood: Mood | undefined;
  readonly fighting: boolean;
}

const fadeSeconds = 1.5;
const staleMs = 500;

function loopsFor({ backdrop, mood, fighting }: Surroundings): Loop[] {
  const place = !mood?.picture && Object.hasOwn(places, backdrop) ? places[backdrop] : undefined;
  return [place ?? anywhere, mood?.weather && weathers[mood.weather], fighting ? battle : undefined].flatMap(
    (loop) => loop ?? [],
  );
}

/** This device's sound. It exists only while the volume is above nothing. */
export class Speaker {
  private readonly context = new AudioContext({ latencyHint: 'balanced' });
  private readonly output = mixer(this.context);
  /** Each loop, with the way to fade it out. */
  private readonly playing = new Map<Loop, () => void>();

  set volume(level: number) {
    // Ears hear ratios.
    this.output.gain.value = level ** 2;
  }

  /** Call from a tap: a browser allows sound only after one, and Safari wants another after the screen locks. */
  wake(): void {
    if (this.context.state !== 'running') this.context.resume().catch(() => undefined);
  }

  play(sting: Sting): void {
    // A browser holds resume() until the next tap. Without the deadline, every missed sting would play at once then.
    const deadline = Date.now() + staleMs;
    this.context.resume().then(
      () => {
        if (Date.now() > deadline) return;
        for (const phrase of stings[sting]) sound(this.output, phrase, this.context.currentTime + 0.02);
      },
      () => undefined,
    );
  }

  /** Fades to the sound of a place, or to silence. */
  surround(around: Surroundings | undefined): void {
    this.loop(around ? loopsFor(around) : []);
  }

  /** Fades to these loops, from whatever else was playing. */
  loop(wanted: readonly Loop[]): void {
    for (const [loop, fadeOut] of this.playing) {
      if (wanted.includes(loop)) continue;
      this.playing.delete(loop);
      fadeOut();
    }
    for (const loop of wanted) if (!this.playing.has(loop)) void this.start(loop);
  }

  private async start(loop: Loop): Promise<void> {
    const { context } = this;
    const source = new AudioBufferSourceNode(context, { loop: true });
    const fader = new GainNode(context, { gain: 0 });
    const fadeOut = (): void => {
      if (!source.buffer) return;
      fader.gain.setTargetAtTime(0, context.currentTime, fadeSeconds / 5);
      source.stop(context.currentTime + fadeSeconds);
    };
    this.playing.set(loop, fadeOut);
    const buffer = await render(loop);
    // The scene may have moved on meanwhile.
    if (this.playing.get(loop) !== fadeOut) return;
    source.buffer = buffer;
    source.onended = () => fader.disconnect();
    source.connect(fader).connect(this.output);
    fader.gain.setTargetAtTime(1, context.currentTime, fadeSeconds / 3);
    source.start();
  }

  close(): void {
    this.playing.clear();
    void this.context.close();
  }
}
