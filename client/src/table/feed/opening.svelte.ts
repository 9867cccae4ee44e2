import { getContext, setContext, untrack } from 'svelte';
import type { Line } from '@cantina/shared/engine/line.ts';
import type { TableContext } from '../context.svelte.ts';

const startsSession = ({ chapter }: Line): boolean => chapter?.kind === 'session';
const movesOn = ({ beat, chapter, dice, icon }: Line): boolean =>
  Boolean(beat ?? chapter ?? dice) || icon === 'pause' || icon === 'moon';

/** When "Previously…" plays on this screen. It starts with a session, and gives way as soon as the game goes on. */
class Opening {
  /** The session that it leads up to, while it plays. */
  playing = $state<number>();
  /** The latest session whose opening was watched to its end here. */
  watched = $state(0);

  constructor(context: TableContext) {
    const questions = $derived(context.waiting.map(({ prompt }) => prompt).join());
    $effect.pre(() => {
      void questions;
      this.playing = undefined;
    });
    $effect(() => {
      const last = context.source.fresh.flatMap(({ lines }) => lines).findLast(movesOn);
      if (last)
        this.playing = startsSession(last) ? untrack(() => context.view.table.session.number) : undefined;
    });
  }
}

export function provideOpening(context: TableContext): Opening {
  return setContext(Opening, new Opening(context));
}

export function useOpening(): Opening {
  return getContext(Opening);
}
