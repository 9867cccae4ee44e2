import { retold, type RetoldLine } from '@cantina/shared/film/retold.ts';
import type { Storybook } from '@cantina/shared/storybook/chapter.ts';
import type { Api } from '../connection/api.ts';

export interface Retelling {
  /** What came before the session. */
  readonly lines: readonly RetoldLine[];
  /** Whether the MC wrote them. */
  readonly written: boolean;
  /** What has happened in it, for a latecomer. */
  readonly since: readonly RetoldLine[];
}

/** What there is to say at the start of a session. Sessions in which nothing happened are passed over. */
export async function retellingFor(api: Api, session: number): Promise<Retelling> {
  const bookOf = (which: number | 'latest'): Promise<Storybook> => api.get(`/storybook?session=${which}`);
  const {
    chapters: [latest],
    previously: written,
  } = await bookOf('latest');
  const tonight = latest?.session === session ? latest : undefined;
  let before = tonight ? undefined : latest;
  for (let earlier = session - 1; tonight && !before && earlier > 0; earlier--)
    [before] = (await bookOf(earlier)).chapters;
  return { lines: retold(before, written), written: written !== null, since: retold(tonight, null) };
}
