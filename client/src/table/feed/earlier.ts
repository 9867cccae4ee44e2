import { previously } from '@cantina/shared/recap/previously.ts';
import type { Live } from '../../connection/live.svelte.ts';

const mostPages = 6;

/** The lines for "Previously…", reading back far enough to cover a usual evening. */
export async function linesToRetell(live: Live): Promise<string[]> {
  try {
    for (let page = 0; page < mostPages && live.hasEarlier && live.feed.length < 250; page++)
      await live.loadEarlier();
  } catch {
    // What is in hand will do.
  }
  return previously(live.feed);
}
