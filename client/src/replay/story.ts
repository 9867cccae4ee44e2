import type { Id } from '@cantina/shared/engine/records.ts';
import type { Storybook } from '@cantina/shared/storybook/chapter.ts';
import type { Api } from '../connection/api.ts';

/** Where the storybook and the film come from: a server, or a log in memory. */
export interface Story {
  readonly name: string;
  readonly ruleset: Id;
  /** One session's chapter, or every chapter. An anonymous one has heroes' names where people typed their own. */
  readonly load: (session?: number | 'latest', anonymous?: boolean) => Promise<Storybook>;
  readonly picture: (hash: string) => Promise<Blob>;
}

export function servedStory(api: Api, { name, ruleset }: Pick<Story, 'name' | 'ruleset'>): Story {
  return {
    name,
    ruleset,
    load(session, anonymous) {
      const query = [session && `session=${session}`, anonymous && 'anonymous'].filter(Boolean).join('&');
      return api.get(`/storybook${query && `?${query}`}`);
    },
    picture: (hash) => api.picture(hash),
  };
}
