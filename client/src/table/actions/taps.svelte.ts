import { untrack } from 'svelte';
import type { State } from '@cantina/shared/table/state.ts';
import { layers, type Layer } from '../../ui/layers.svelte.ts';
import type { Seen } from './reply-to.ts';

const doubleTapMs = 600;

interface Press<Game> {
  readonly seen: Seen<Game>;
  readonly at: number;
  /** The words on the button. */
  readonly label: string | undefined;
}

/** Remembers the table as it was when a finger came down, or when the dialog under it opened. */
export class Taps<Game> {
  private press: Press<Game> | undefined;
  /** The latest press that sent something. */
  private sent: Press<Game> | undefined;
  private dialogs = new WeakMap<Layer, Seen<Game>>();

  constructor(private readonly view: () => State<Game>) {}

  /** Call it while a component starts. */
  watch(): void {
    $effect(() => {
      const top = layers.open.at(-1);
      if (top && !this.dialogs.has(top))
        this.dialogs.set(top, { view: untrack(this.view), prompt: this.press?.seen.prompt });
    });
    $effect(() => {
      const listening = new AbortController();
      const options = { capture: true, signal: listening.signal };
      for (const type of ['pointerdown', 'keydown'])
        addEventListener(type, (event) => this.down(event), options);
      addEventListener('click', (event) => this.up(event), options);
      addEventListener('keyup', (event) => this.up(event), options);
      return () => listening.abort();
    });
  }

  /** What the intent now being sent is a reply to. */
  take(): Seen<Game> {
    const seen = this.press?.seen ?? this.showing();
    this.sent = this.press;
    return seen;
  }

  /** They have been told how things stand, so a dialog that stays open starts afresh. */
  answered(): void {
    this.dialogs = new WeakMap();
  }

  private showing(): Seen<Game> {
    const top = layers.open.at(-1);
    return (top && this.dialogs.get(top)) ?? { view: this.view() };
  }

  private down({ target, timeStamp: at }: Event): void {
    const element = target instanceof Element ? target : undefined;
    const label = element?.closest('button')?.textContent?.trim();
    const prompt = element?.closest<HTMLElement>('[data-prompt]')?.dataset.prompt;
    const { sent } = this;
    const repeats = sent && label && sent.label === label && at - sent.at < doubleTapMs;
    const seen = repeats ? { ...sent.seen, repeat: true } : { ...this.showing(), ...(prompt && { prompt }) };
    // A run of quick taps is timed from its first, so that it cannot be refused for ever.
    this.press = { seen, label, at: repeats ? sent.at : at };
  }

  private up(event: Event): void {
    // A screen reader clicks with no finger or key.
    if (!this.press) this.down(event);
    const { press } = this;
    setTimeout(() => {
      if (this.press === press) this.press = undefined;
    });
  }
}
