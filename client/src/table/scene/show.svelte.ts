import { getContext, setContext, untrack } from 'svelte';
import type { FeedItem, Line } from '@cantina/shared/engine/line.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { finaleIn, type Finale } from '@cantina/shared/story/stage/finale.ts';
import { hurried, lengthOf, shotsOf, type Shot } from '@cantina/shared/story/stage/shots.ts';
import { stillOf, type StageSetup, type Still } from '@cantina/shared/story/stage/still.ts';
import type { State } from '@cantina/shared/table/state.ts';

interface Table {
  readonly screens: { readonly stageSetup: StageSetup };
  readonly view: State;
  readonly waiting: readonly { readonly character: Id }[];
  readonly live: unknown;
  readonly source: { readonly feed: readonly FeedItem[]; readonly fresh: readonly FeedItem[] };
}

/** The most that one action's beats may take, and that earlier ones may hold it up. */
export const actionMs = 7000;
const backlogMs = 1200;
/** A teller who is further behind than this many lines tells of what no longer fits the table. */
const mostUntold = 20;

/** Plays what has just happened, one shot at a time. The view never waits for it. */
class Show {
  /** The table as it is now. */
  readonly still: Still;
  readonly shot: Shot | undefined;
  readonly finale: Finale | undefined;
  /** Whether this screen has a stage in view, with its dice and subtitles. */
  inSight = $state(false);
  /** Saga's rings leave the words out of view, but not the dice. */
  diceInSight = $state(false);
  private queue = $state.raw<Shot[]>([]);
  /** The lines that a screen has still to tell, while it sets the pace. */
  private untold: (() => readonly Line[]) | undefined;
  private listeners: ((shot: Shot) => void)[] = [];

  constructor(private readonly context: Table) {
    this.still = $derived.by(() => {
      const still = stillOf(context.screens.stageSetup, context.view);
      // A roll takes the spotlight away, and the hero stays forward until they have chosen what comes of it.
      const choosing = context.waiting[0]?.character;
      const another = context.waiting.some(({ character }) => character !== choosing);
      return { ...still, go: still.go ?? (another ? null : (choosing ?? null)) };
    });
    this.shot = $derived(this.queue[0]);
    this.finale = $derived(finaleIn(context.source.feed));

    let [before, played] = untrack(() => [this.still, context.source.fresh] as const);
    $effect.pre(() => {
      const [after, { fresh }] = [this.still, context.source];
      if (fresh !== played && !this.untold) untrack(() => this.add(before, after, fresh));
      [before, played] = [after, fresh];
    });
    $effect(() => {
      const { shot } = this;
      if (!shot) return undefined;
      untrack(() => this.listeners.forEach((listener) => listener(shot)));
      const timer = setTimeout(() => (this.queue = this.queue.slice(1)), shot.ms);
      return () => clearTimeout(timer);
    });
  }

  /** Hears of each shot as it starts. One that is skipped is never heard. Returns the way to stop. */
  onShot(listener: (shot: Shot) => void): () => void {
    this.listeners.push(listener);
    return () => (this.listeners = this.listeners.filter((other) => other !== listener));
  }

  /** For a screen that tells every line at its own pace: nothing plays but what it cues. Returns the way to stop. */
  follow(untold: () => readonly Line[]): () => void {
    this.untold = untold;
    return () => (this.untold = undefined);
  }

  cue(line: Line, ms: number): void {
    const item = this.context.source.feed.findLast(({ lines }) => lines.includes(line));
    const shot = { line, from: this.still, to: this.still, ms: Math.min(ms, lengthOf(line)) };
    this.queue = item && shot.ms > 0 && this.coming().length > 0 ? [{ ...shot, item }] : [];
  }

  /** Whether the view has this figure down, but the blow has yet to be shown. */
  isYetToFall(who: Id): boolean {
    return this.coming()
      .slice(1)
      .some(({ beat }) => beat?.kind === 'fall' && beat.who === who);
  }

  private coming(): readonly Line[] {
    const lines = this.untold?.() ?? this.queue.map(({ line }) => line);
    return lines.length > mostUntold ? [] : lines;
  }

  private add(before: Still, after: Still, fresh: readonly FeedItem[]): void {
    const shots = hurried(shotsOf(before, after, fresh), actionMs);
    const [playing, ...waiting] = this.queue;
    const cut =
      !this.context.live || before.scene?.id !== after.scene?.id || fresh.some(({ restores }) => restores);
    if (cut || !playing) this.queue = shots;
    else if (shots.length > 0) this.queue = [playing, ...hurried(waiting, backlogMs), ...shots];
  }
}

export function provideShow(context: Table): void {
  setContext(Show, new Show(context));
}

export function useShow(): Show {
  return getContext(Show);
}
