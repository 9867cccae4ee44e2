import { getContext, setContext } from 'svelte';
import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { Intent } from '@cantina/shared/engine/entry.ts';
import { cancelledIn, type FeedItem, type Line } from '@cantina/shared/engine/line.ts';
import type { ById, Id } from '@cantina/shared/engine/records.ts';
import type { SentTableIntent } from '@cantina/shared/table/intents.ts';
import type { FeedPage } from '@cantina/shared/protocol/messages.ts';
import type { Look } from '@cantina/shared/story/looks/look.ts';
import { lookFor } from '@cantina/shared/table/looks/look-for.ts';
import type { Thing } from '@cantina/shared/table/looks/state.ts';
import { byId } from '@cantina/shared/table/packs.ts';
import type { CastMember, Waiting } from '@cantina/shared/table/ruleset.ts';
import { isTold, type Seat, type State } from '@cantina/shared/table/state.ts';
import { providePictures } from '../art/pictures.ts';
import type { Live } from '../connection/live.svelte.ts';
import { preferences } from '../ui/preferences.svelte.ts';
import { replyTo } from './actions/reply-to.ts';
import { Taps } from './actions/taps.svelte.ts';
import { pictureUrls } from '../art/picture-urls.ts';
import { provideShow } from './scene/show.svelte.ts';
import type { Arena, GameScreens } from './screens.ts';

/** A live seat, or a moment of a replay. */
export interface Source<Game = unknown> {
  readonly view: State<Game>;
  readonly viewer: Viewer;
  readonly feed: readonly FeedItem[];
  /** What has only just happened, and so is staged. */
  readonly fresh: readonly FeedItem[];
  readonly live?: Live;
  picture(hash: string): Promise<Blob>;
  /** The feed that comes before one of its items. */
  before(item: Id): Promise<FeedPage>;
}

interface Go {
  readonly item: FeedItem;
  readonly index: number;
  readonly line: Line;
}

/** A whisper leaves a miss open, so that the table suspects nothing. For those who know, it is the MC's move. */
function withoutEclipsed(all: Waiting[]): Waiting[] {
  const tempted = all.flatMap(({ character, temptation }) => (temptation?.whispered ? character : []));
  return all.filter(
    ({ on, character, temptation }) => temptation || on !== 'mc' || !tempted.includes(character),
  );
}

/** The table as one viewer has it. Every table component reads this, live or in a replay. */
export class TableContext<Game = unknown, Sent extends Intent = Intent> {
  readonly view: State<Game>;
  readonly viewer: Viewer;
  readonly seat: Seat | undefined;
  readonly cancelled: Set<Id>;
  /** The characters still in the story, and those of them that this seat plays. */
  readonly cast: CastMember[];
  readonly own: CastMember[];
  readonly things: ById<Thing>;
  readonly waiting: Waiting[];
  readonly arena: Arena<Game> | undefined;
  /** The storyteller has the MC's seat. */
  readonly told: boolean;
  readonly taps = new Taps(() => this.view);
  /** Set by the MC's desk. Where it has a question about an intent, it gives the answer to come. */
  confirm: ((intent: Intent) => Promise<boolean> | undefined) | undefined;

  constructor(
    readonly screens: GameScreens<Game>,
    readonly source: Source<Game>,
  ) {
    this.view = $derived(source.view);
    this.viewer = $derived(source.viewer);
    this.seat = $derived(this.view.table.seats[this.viewer.seat ?? '']);
    this.cancelled = $derived(cancelledIn(source.feed));
    this.cast = $derived(screens.overview.cast(this.view.game).filter(({ retired }) => !retired));
    this.own = $derived(
      this.seat?.role === 'watcher' ? [] : this.cast.filter(({ seat }) => seat === this.viewer.seat),
    );
    this.things = $derived(byId(screens.overview.things?.(this.view.game) ?? []));
    this.waiting = $derived(withoutEclipsed(screens.overview.waiting(this.view)));
    this.told = $derived(isTold(this.view.table));
    this.arena = $derived(screens.arena?.(this.view));
  }

  get live(): Live | undefined {
    return this.source.live;
  }

  /** Whether this is the MC at a live table, and not their eyes in a replay. */
  get isMc(): boolean {
    return this.live !== undefined && this.viewer.role === 'mc';
  }

  get onTv(): boolean {
    return this.live !== undefined && this.viewer.role === 'watcher' && preferences.tv === true;
  }

  owns(character: Id): boolean {
    return this.own.some(({ id }) => id === character);
  }

  mayActFor(character: Id): boolean {
    return this.isMc || (this.live !== undefined && this.owns(character));
  }

  nameOf(character: Id): string {
    return this.cast.find(({ id }) => id === character)?.name ?? 'A hero';
  }

  lookOf(id: Id): Look | undefined {
    const thing = this.things[id];
    return thing && lookFor(this.view.table, thing);
  }

  /** A character's latest move that still stands, by its place in the feed. */
  lastGo(character: Id): Go | undefined {
    const { feed } = this.source;
    const isGo = ({ who, dice, granted }: Line): boolean => who === character && Boolean(dice ?? granted);
    const index = feed.findLastIndex(({ id, lines }) => !this.cancelled.has(id) && lines.some(isGo));
    const line = feed[index]?.lines.findLast(isGo);
    return feed[index] && line && { item: feed[index], index, line };
  }

  /** The dice that a prompt came of. A move that just worked has none. */
  rollBehind({ prompt, character }: Waiting): Go | undefined {
    const go = this.screens.followsRoll(this.view, prompt) ? this.lastGo(character) : undefined;
    return go?.line.dice ? go : undefined;
  }

  send(intent: Sent): Promise<boolean> {
    return this.sendOffered(intent);
  }

  /** For an intent that the rules built, and so has no type of its own here. */
  async sendOffered(intent: Intent): Promise<boolean> {
    const sure = this.confirm?.(intent);
    if (sure && !(await sure)) return false;
    // It is stamped with what was on the screen, so that the server can drop it if that has passed.
    const done = await this.live?.send(intent, replyTo(this.screens, this.taps.take(), intent));
    this.taps.answered();
    return done ?? false;
  }
}

export function provideTable<Game>(context: TableContext<Game>): TableContext<Game> {
  $effect(() => context.screens.theme?.dress(document.body));
  providePictures(pictureUrls(context.source));
  provideShow(context);
  if (context.live) context.taps.watch();
  return setContext(TableContext, context);
}

/** A game's own screens can send only what its schemas, or the table's, would accept. */
export type GameContext<Game, Sent extends Intent> = TableContext<Game, Sent | SentTableIntent>;

export function useTable<Game = unknown, Sent extends Intent = Intent>(): TableContext<Game, Sent> {
  return getContext(TableContext);
}

/** For components that only a live table shows. */
export function useLive(): Live {
  const { live } = useTable();
  if (!live) throw new Error('this component needs a live table');
  return live;
}
