import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { FeedItem } from '@cantina/shared/engine/line.ts';
import { isRecord, type Id } from '@cantina/shared/engine/records.ts';
import type { Problem } from '@cantina/shared/engine/refusal.ts';
import type { Gesture, SeenGesture } from '@cantina/shared/protocol/gestures.ts';
import { feedPageSize, type FeedPage } from '@cantina/shared/protocol/messages.ts';
import type { ReplyTo } from '@cantina/shared/table/reply.ts';
import type { State } from '@cantina/shared/table/state.ts';
import { notices } from '../ui/notices.svelte.ts';
import { recallAll, remember } from '../ui/storage.ts';
import { Api } from './api.ts';
import { Cheers } from './cheers.svelte.ts';
import type { HeldSeat } from './keyring.ts';
import { Link, type LinkState, type Synced } from './link.ts';
import { Outbox, type Letter } from './outbox.ts';

const longestFeed = 400;

function isState(view: unknown): view is State {
  return isRecord(view) && isRecord(view.table);
}

/** A seat at a live table: what it sees now, and its way to act. */
export class Live {
  state = $state.raw<LinkState>({ is: 'connecting' });
  view = $state.raw<State>();
  feed = $state.raw<FeedItem[]>([]);
  /** What has just arrived, for the stage to play. */
  fresh = $state.raw<FeedItem[]>([]);
  hasEarlier = $state(false);
  online = $state.raw<Id[]>([]);
  unsent = $state(0);
  delay = $state.raw<Problem>();
  readonly api: Api;
  readonly cheers = new Cheers((cheer) => this.link.cheer(cheer));
  private readonly outbox: Outbox;
  private readonly link: Link;
  private watchers: ((seen: SeenGesture) => void)[] = [];
  private holds = 0;

  constructor(readonly held: HeldSeat) {
    const group = `outbox.${held.table}.${held.seat}.`;
    const shelf = {
      all: (): Letter[] => recallAll(group),
      put: (letter: Letter): void => remember(group + letter.id, letter),
      remove: (id: string): void => remember(group + id, undefined),
    };
    this.api = Api.of(held.table, held.key);
    this.outbox = new Outbox(shelf, {
      changed: (unsent, delay) => Object.assign(this, { unsent, delay }),
      refused: ({ message }) => notices.show(message),
    });
    this.link = new Link(this.api, held.seat, this.outbox, {
      state: (state) => (this.state = state),
      synced: (synced) => this.sync(synced),
      cheer: (seen) => this.cheers.raise(seen),
      gesture: (seen) => this.watchers.forEach((watcher) => watcher(seen)),
    });
  }

  send(intent: Intent, replyTo?: ReplyTo): Promise<boolean> {
    notices.clear();
    return this.outbox.post(intent, replyTo);
  }

  gesture(gesture: Gesture): void {
    this.link.gesture(gesture);
  }

  /** Returns the way to stop watching. */
  onGesture(watcher: (seen: SeenGesture) => void): () => void {
    this.watchers.push(watcher);
    return () => (this.watchers = this.watchers.filter((other) => other !== watcher));
  }

  close(): void {
    this.link.close();
  }

  /** Stops old lines from being dropped, for someone who is reading them. Returns the way to let go. */
  holdFeed(): () => void {
    this.holds++;
    return () => this.holds--;
  }

  async loadEarlier(): Promise<void> {
    const first = this.feed[0];
    if (!first) return;
    const { items, more } = await this.api.get<FeedPage>(`/feed?before=${first.id}`);
    if (this.feed[0] !== first) return;
    this.feed = [...items, ...this.feed];
    this.hasEarlier = more;
  }

  private sync({ view, tail, online }: Synced): void {
    if (!isState(view)) return;
    const { seat } = this.held;
    // A new role sees a different log, so the lines that are held no longer join up.
    const known = this.view?.table.seats[seat]?.role === view.table.seats[seat]?.role ? this.feed : [];
    this.view = view;
    this.online = online;
    const last = tail.findIndex(({ id }) => id === known.at(-1)?.id);
    if (last < 0) {
      // So much has happened that nothing joins up, or a backup was restored that lacks the last line.
      this.feed = tail;
      this.hasEarlier = tail.length === feedPageSize;
    } else if (last < tail.length - 1) {
      const added = tail.slice(last + 1);
      const full = this.holds === 0 && known.length + added.length > longestFeed;
      this.feed = [...known, ...added].slice(full ? -longestFeed : 0);
      this.hasEarlier ||= full;
      if (this.state.is === 'live') this.fresh = added;
    }
  }
}
