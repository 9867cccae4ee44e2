import type { Id } from '@cantina/shared/engine/records.ts';
import { openingIntent, type Move } from '@cantina/shared/story/scenes/moving-on.ts';
import { savedForLater, sceneIntent } from '@cantina/shared/table/adventure.ts';
import type { State } from '@cantina/shared/table/state.ts';
import type { Desk } from './desk.ts';

/** The move to one scene of an adventure, or else to its beginning. */
export function turnTo(desk: Desk, view: State, id: Id, scene?: Id): Move | undefined {
  const adventure = desk.adventures(view).find((each) => each.id === id);
  if (!adventure) return undefined;
  const from = view.story.scene?.source?.adventure;
  const wanted = adventure.scenes.find((each) => each.id === scene);
  return {
    scene: wanted ? sceneIntent(adventure, wanted) : openingIntent(adventure),
    // A loose scene is a detour, which begins nothing and ends nothing.
    afresh: id !== savedForLater && (!scene || (from !== id && from !== savedForLater)),
  };
}
