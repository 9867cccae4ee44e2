import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { Entry } from '@cantina/shared/engine/entry.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { gameFor } from '../rulesets/registry.ts';
import { Replay } from './replay.svelte.ts';

/** A whole replay as plain data, for a page that plays with no server. */
export interface Reel {
  readonly ruleset: Id;
  readonly viewer: Viewer;
  readonly entries: readonly Entry[];
  readonly pictures: readonly { readonly hash: string; readonly mime: string; readonly data: string }[];
}

export async function newReplay(ruleset: Id, viewer: Viewer, picture: Replay['picture']): Promise<Replay> {
  const game = gameFor(ruleset);
  const [screens, projection] = await Promise.all([game.screens(), game.projection()]);
  return new Replay(screens, projection, viewer, picture);
}

export async function replayFromReel({ ruleset, viewer, entries, pictures }: Reel): Promise<Replay> {
  const replay = await newReplay(ruleset, viewer, async (hash) => {
    const { data, mime } =
      pictures.find((each) => each.hash === hash) ?? refuse('not-found', 'A picture is missing.');
    return new Blob([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], { type: mime });
  });
  replay.append(entries);
  replay.seek(replay.start, true);
  return replay;
}
