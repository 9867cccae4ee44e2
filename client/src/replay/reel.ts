import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { Entry } from '@cantina/shared/engine/entry.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { gameFor } from '../rulesets/registry.ts';
import { Film } from './film.svelte.ts';

/** A whole film as plain data, for a page that plays with no server. */
export interface Reel {
  readonly ruleset: Id;
  readonly viewer: Viewer;
  readonly entries: readonly Entry[];
  readonly pictures: readonly { readonly hash: string; readonly mime: string; readonly data: string }[];
}

export async function newFilm(ruleset: Id, viewer: Viewer, picture: Film['picture']): Promise<Film> {
  const game = gameFor(ruleset);
  const [screens, projection] = await Promise.all([game.screens(), game.projection()]);
  return new Film(screens, projection, viewer, picture);
}

export async function filmFromReel({ ruleset, viewer, entries, pictures }: Reel): Promise<Film> {
  const film = await newFilm(ruleset, viewer, async (hash) => {
    const { data, mime } =
      pictures.find((each) => each.hash === hash) ?? refuse('not-found', 'A picture is missing.');
    return new Blob([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], { type: mime });
  });
  film.append(entries);
  return film;
}
