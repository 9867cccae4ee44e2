import { onlooker } from '@cantina/shared/engine/audience.ts';
import { storybookOf } from '@cantina/shared/storybook/storybook.ts';
import { toldTo } from '@cantina/shared/table/anonymous/outgoing.ts';
import type { Replay } from './replay.svelte.ts';
import type { Story } from './story.ts';

/** The story of a log that is all here, as in a file or a saved page. */
export function storyOf({ timeline, picture }: Replay): Story {
  return {
    name: timeline.state.table.name,
    ruleset: timeline.projection.id,
    load: async (session, anonymous) =>
      toldTo(
        { ...onlooker, anonymous },
        timeline.projection,
        timeline.state,
        storybookOf(timeline, { session }),
      ),
    picture,
  };
}
