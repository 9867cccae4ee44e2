import type { Id } from '@cantina/shared/engine/records.ts';
import type { Storybook } from '@cantina/shared/storybook/chapter.ts';
import type { Api } from '../connection/api.ts';

/** Where the storybook and the film come from: a server, or a log in memory. */
export interface Story {
  readonly name: string;
  readonly ruleset: Id;
  /** One session's chapter, or every chapter. */
  readonly load: (session?: number | 'latest') => Promise<Storybook>;
  readonly picture: (hash: string) => Promise<Blob>;
}

export function servedStory(api: Api, { name, ruleset }: Pick<Story, 'name' | 'ruleset'>): Story {
  return {
    name,
    ruleset,
    load: (session) => api.get(`/storybook${session === undefined ? '' : `?session=${session}`}`),
    picture: async (hash) => (await api.fetch('GET', `/pictures/${hash}`)).blob(),
  };
}
