import type { Projection } from '../table/ruleset.ts';
import type { Telling } from './telling.ts';

/** For a game with no telling of its own: its cast stands on the stage, and its weighty lines are told as they are. */
export function plainTelling(projection: Projection): Telling {
  return {
    stage: {
      roles: ({ game }) =>
        projection
          .cast(game)
          .flatMap(({ id, name, kind, retired }) =>
            retired ? [] : { id, name, nature: kind, side: 'hero', marks: [] },
          ),
    },
    tell(event, { view }) {
      const { text, weight, who } = projection.narrate(event, view) ?? {};
      const joins = (): boolean =>
        projection.cast(projection.evolve(view.game, event)).length > projection.cast(view.game).length;
      return weight && !joins() ? { words: text, who, worth: weight } : undefined;
    },
  };
}
