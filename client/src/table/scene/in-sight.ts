import { actorIn } from '@cantina/shared/story/stage/still.ts';
import type { Thing } from '@cantina/shared/table/looks/state.ts';
import { useTable } from '../context.svelte.ts';
import { useShow } from './show.svelte.ts';

/** One thing for each actor whom everybody can see. Call it while a component starts. */
export function useInSight(): () => Thing[] {
  const [context, show] = [useTable(), useShow()];
  return () => {
    const things = context.screens.overview.things?.(context.view.game) ?? [];
    return show.still.actors
      .filter(({ state, of }) => state !== 'hidden' && state !== 'away' && !of)
      .flatMap((actor) => things.find(({ id }) => actorIn({ actors: [actor] }, id)) ?? []);
  };
}
