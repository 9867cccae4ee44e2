import { untrack } from 'svelte';
import type { FeedItem } from '@cantina/shared/engine/line.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { recall, remember } from '../../ui/storage.ts';
import { useLive, useTable } from '../context.svelte.ts';

const retryMs = 2000;

interface Seen {
  /** Every hard move up to this time has been seen. Later ones are listed, since two may share a millisecond. */
  readonly since: number;
  readonly ids: readonly Id[];
}

/**
 * This session's hard moves wait, oldest first, until they have been seen: through a sleep or a reload, and
 * however much has happened since. One from before this browser came does not.
 */
export function useUnseenHardMoves(): { readonly next: FeedItem | undefined; dismiss(): void } {
  const [context, live] = [useTable(), useLive()];
  const memory = `takeovers.${live.held.table}.${live.held.seat}`;
  let seen = $state.raw(recall<Seen>(memory, { since: live.feed.at(-1)?.at ?? 0, ids: [] }));
  let failures = $state(0);

  const session = $derived(
    live.feed.findLastIndex(({ lines }) => lines.some(({ chapter }) => chapter?.kind === 'session')),
  );
  const oldest = $derived(live.feed[0]);
  const behind = $derived(live.hasEarlier && session < 0 && (oldest?.at ?? 0) > seen.since);
  const unseen = $derived(
    live.feed
      .slice(Math.max(session, 0))
      .find(
        ({ id, at, lines }) =>
          at > seen.since &&
          !seen.ids.includes(id) &&
          !context.cancelled.has(id) &&
          lines.some(({ takeover }) => takeover),
      ),
  );
  const caughtUp = $derived(!behind && !unseen);

  $effect(() => remember(memory, seen));
  $effect(() => (caughtUp ? undefined : live.holdFeed()));
  $effect(() => {
    void [oldest, failures];
    if (behind && live.state.is === 'live')
      untrack(() => live.loadEarlier()).catch(() => setTimeout(() => failures++, retryMs));
  });
  // Without this, each visit would read back to the first.
  $effect(() => {
    const since = (live.feed.at(-1)?.at ?? 0) - 1;
    if (caughtUp && since > seen.since) seen = { ...seen, since };
  });

  return {
    get next() {
      return behind ? undefined : unseen;
    },
    dismiss(): void {
      if (unseen) seen = { since: unseen.at - 1, ids: [...seen.ids.slice(-30), unseen.id] };
    },
  };
}
