import { storybookOf } from '@cantina/shared/storybook/storybook.ts';
import type { Replay } from './replay.svelte.ts';
import type { Story } from './story.ts';

/** The story of a log that is all here, as in a file or a saved page. */
export function storyOf({ timeline, picture }: Replay): Story {
  return {
    name: timeline.state.table.name,
    ruleset: timeline.projection.id,
    load: async (session) => storybookOf(timeline, { session }),
    picture,
  };
}
