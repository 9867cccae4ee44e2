import { runningMs, type Clip, type Film, type Take, type Words } from '@cantina/shared/film/clip.ts';
import { hush, speak } from '../ui/speech.ts';

/** The longest that a slow voice, or one that never reports its end, may hold the picture. */
const mostHeldMs = 6000;

/** Runs a film: which clip is up, and when the next one comes. Make it while a component starts. */
export class Projector {
  paused = $state(false);
  /** Past the last clip, which stays on the screen. */
  over = $state(false);
  readonly take: Take | undefined;
  readonly clip: Clip | undefined;
  readonly words: Words | undefined;
  /** How much will have been shown when this clip ends, from 0 to 1. */
  readonly progress: number;
  private at = $state.raw({ take: 0, clip: 0 });
  private speaking = $state(false);
  /** The clip has had its time. */
  private due = $state(false);
  private shownMs = { of: this.at, ms: 0 };

  constructor(
    private readonly film: Film,
    narrated: boolean,
  ) {
    this.take = $derived(film[this.at.take]);
    this.clip = $derived(this.take?.clips[this.at.clip]);
    this.words = $derived(this.clip?.words);
    this.progress = $derived(
      runningMs([
        ...film.slice(0, this.at.take),
        { id: '', clips: this.take?.clips.slice(0, this.at.clip + 1) ?? [] },
      ]) / runningMs(film),
    );

    $effect(() => {
      if (this.paused || this.over) return undefined;
      if (this.shownMs.of !== this.at) this.shownMs = { of: this.at, ms: 0 };
      const [shown, from] = [this.shownMs, performance.now()];
      const timer = setTimeout(() => (this.due = true), (this.clip?.ms ?? 0) - shown.ms);
      return () => {
        clearTimeout(timer);
        shown.ms += performance.now() - from;
      };
    });
    $effect(() => {
      if (!this.due || this.paused || this.over) return undefined;
      const midSentence = this.speaking && this.take?.clips[this.at.clip + 1]?.words !== this.words;
      const timer = setTimeout(() => this.advance(), midSentence ? mostHeldMs : 0);
      return () => clearTimeout(timer);
    });
    // Browsers disagree on pausing a voice, so after a pause it starts its sentence again.
    $effect(() => {
      const { words } = this;
      if (!narrated || !words || this.paused || this.over) return undefined;
      let current = true;
      this.speaking = speak([words.by ? `${words.by}: ${words.text}` : words.text], (part) => {
        if (current) this.speaking = part !== undefined;
      });
      return () => {
        current = this.speaking = false;
        hush();
      };
    });
  }

  /** To the start of the next take, or of the one before. */
  skip(by: 1 | -1): void {
    this.go(Math.max(0, this.at.take + by), 0);
    this.paused = false;
  }

  again(): void {
    this.go(0, 0);
    this.paused = false;
  }

  private advance(): void {
    const { take, clip } = this.at;
    if (this.take?.clips[clip + 1]) this.go(take, clip + 1);
    else this.go(take + 1, 0);
  }

  private go(take: number, clip: number): void {
    this.due = false;
    this.over = take >= this.film.length;
    if (!this.over) this.at = { take, clip };
  }
}
