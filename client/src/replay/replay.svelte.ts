import type { Viewer } from '@cantina/shared/engine/audience.ts';
import { sum } from '@cantina/shared/engine/dice.ts';
import type { Entry } from '@cantina/shared/engine/entry.ts';
import type { FeedItem } from '@cantina/shared/engine/line.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { contentsOf, outlineOf, type Heading } from '@cantina/shared/film/contents.ts';
import { feedPageSize, type FeedPage } from '@cantina/shared/protocol/messages.ts';
import { lengthOf } from '@cantina/shared/story/stage/shots.ts';
import { picturesFor } from '@cantina/shared/table/pictures/album.ts';
import { withoutPicture } from '@cantina/shared/table/pictures/evolve.ts';
import { isSketching } from '@cantina/shared/table/pictures/sheet.ts';
import type { Projection } from '@cantina/shared/table/ruleset.ts';
import type { State } from '@cantina/shared/table/state.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { actionMs } from '../table/scene/show.svelte.ts';
import type { GameScreens } from '../table/screens.ts';
import type { Source } from '../table/context.svelte.ts';

interface Chapter extends Heading {
  readonly position: number;
}

/** How long a moment stays on screen at normal speed: time to read it, and longer for the big ones. */
export function dwellMs({ lines }: FeedItem): number {
  if (lines.length === 0) return 250;
  const reading = lines.reduce((total, { text }) => total + text.length, 0) * 30;
  const staged = lines.some(({ takeover, chapter }) => takeover ?? chapter?.kind === 'temptation');
  const beats = lines.some(({ beat }) => beat?.kind === 'finale')
    ? 10_000
    : Math.min(actionMs, sum(lines.map(lengthOf)));
  return Math.max(beats, Math.min(12_000, (staged ? 2500 : 700) + reading));
}

/** One viewer's log, with a place in it. Positions count entries from 1. */
export class Replay implements Source {
  readonly timeline: Timeline;
  length = $state(0);
  position = $state(1);
  chapters = $state.raw<Chapter[]>([]);
  /** Where the story starts. The joining that comes before it is a step back from there. */
  start = $state(1);
  /** Whether this moment was reached by playing or stepping forward, so that it is staged. */
  private arrived = $state(false);
  /** Whether each entry has anything to tell. Stepping passes over those that do not. */
  private readonly told: boolean[] = [];
  private readonly outline: FeedItem[] = [];
  private kept = $state.raw<readonly string[]>([]);

  readonly view: State;
  readonly feed: FeedItem[];
  readonly fresh: FeedItem[];

  constructor(
    readonly screens: GameScreens,
    projection: Projection,
    readonly viewer: Viewer,
    readonly picture: (hash: string) => Promise<Blob>,
  ) {
    this.timeline = new Timeline(projection);
    this.view = $derived.by(() => {
      const state = this.timeline.stateAfter(this.position);
      // What is deleted later cannot be fetched now, so it is left out from the start.
      const gone = picturesFor(state.table, viewer).filter((hash) => !this.kept.includes(hash));
      return gone.length > 0 ? { ...state, table: gone.reduce(withoutPicture, state.table) } : state;
    });
    this.feed = $derived(this.timeline.feed(Math.max(0, this.position - feedPageSize), this.position));
    this.fresh = $derived(this.arrived ? this.feed.slice(-1) : []);
  }

  get moment(): Id | undefined {
    return this.timeline.entries[this.position - 1]?.id;
  }

  async before(item: Id): Promise<FeedPage> {
    const to = (this.timeline.countThrough(item) ?? 1) - 1;
    const from = Math.max(0, to - feedPageSize);
    return { items: this.timeline.feed(from, to), more: from > 0 };
  }

  append(entries: readonly Entry[]): void {
    if (entries.length === 0) return;
    const from = this.timeline.entries.length;
    for (const entry of entries) this.timeline.append(entry);
    const positionOf = (entry: Id | undefined): number => this.timeline.countThrough(entry ?? '') ?? 1;
    for (const item of this.timeline.feed(from)) {
      const position = positionOf(item.id);
      const entry = this.timeline.entries[position - 1];
      this.told[position] = item.lines.length > 0 || (entry !== undefined && isSketching(entry));
      this.outline.push(outlineOf(item));
    }
    const { headings, start } = contentsOf(this.outline);
    this.chapters = headings.map((heading) => ({ ...heading, position: positionOf(heading.entry) }));
    this.start = positionOf(start);
    this.length = this.timeline.entries.length;
    this.kept = picturesFor(this.timeline.state.table, this.viewer);
  }

  seek(position: number, arrived = false): void {
    this.position = Math.max(1, Math.min(this.length, position));
    this.arrived = arrived;
  }

  step(direction: 1 | -1): void {
    let position = this.position + direction;
    while (position > 1 && position < this.length && !this.told[position]) position += direction;
    if (position <= this.length) this.seek(position, direction > 0);
  }

  skip(direction: 1 | -1): void {
    const [chapters, now] = [this.chapters.filter(({ undone }) => !undone), this.position];
    const chapter =
      direction > 0
        ? chapters.find(({ position }) => position > now)
        : chapters.findLast(({ position }) => position < now);
    this.seek(chapter?.position ?? (direction > 0 ? this.length : 1), chapter !== undefined);
  }

  /** Goes to an entry, or failing that to the last one at or before a time. Says whether it found either. */
  find(entry: Id | undefined, at?: number): boolean {
    const byTime = at === undefined ? 0 : this.timeline.entries.findLastIndex((each) => each.at <= at) + 1;
    const position = this.timeline.countThrough(entry ?? '') ?? byTime;
    this.seek(position || this.start, at === undefined);
    return position > 0;
  }
}
