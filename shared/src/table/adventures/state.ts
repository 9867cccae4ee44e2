import { amend, drop, need, put, type ById, type Id } from '../../engine/records.ts';
import type { Adventure, AdventureScene } from '../adventure.ts';
import type { AdventureEvent } from './schemas.ts';

export interface OwnScene extends AdventureScene {
  /** Rises with each write, so that a stale one can be refused. */
  readonly version: number;
}

/** An adventure that the MC writes at the table. Its `version` is that of the cover alone. */
export interface OwnAdventure extends Adventure {
  readonly version: number;
  readonly scenes: readonly OwnScene[];
}

export type Deleted = { readonly id: Id } & (
  { readonly adventure: OwnAdventure } | { readonly scene: OwnScene; readonly from: Id; readonly at: number }
);

/** The MC's alone. */
export interface Writing {
  readonly adventures: ById<OwnAdventure>;
  /** Oldest first. */
  readonly bin: ById<Deleted>;
}

function withScene({ adventures }: Writing, id: Id, scene: OwnScene, at: number): Writing['adventures'] {
  return amend(adventures, id, ({ scenes }) => {
    const others = scenes.filter((other) => other.id !== scene.id);
    return { scenes: [...others.slice(0, at), scene, ...others.slice(at)] };
  });
}

function sceneIn({ scenes }: OwnAdventure, id: Id): OwnScene {
  return need(Object.fromEntries(scenes.map((scene) => [scene.id, scene])), id);
}

export function evolveWriting(writing: Writing, event: AdventureEvent): Partial<Writing> {
  const { adventures, bin } = writing;
  switch (event.type) {
    case 'table.adventure-written':
      return {
        adventures: put(adventures, { ...event.cover, scenes: adventures[event.cover.id]?.scenes ?? [] }),
      };
    case 'table.scene-written':
      return { adventures: withScene(writing, event.adventure, event.scene, event.at) };
    case 'table.scene-moved': {
      const scene = sceneIn(need(adventures, event.adventure), event.scene);
      return { adventures: withScene(writing, event.adventure, scene, event.to) };
    }
    case 'table.writing-deleted': {
      const [id, adventure] = [event.deleted, need(adventures, event.adventure)];
      const kept = event.dropped.reduce(drop, bin);
      if (!event.scene)
        return { adventures: drop(adventures, adventure.id), bin: put(kept, { id, adventure }) };
      const scene = sceneIn(adventure, event.scene);
      return {
        adventures: amend(adventures, adventure.id, {
          scenes: adventure.scenes.filter((other) => other !== scene),
        }),
        bin: put(kept, { id, scene, from: adventure.id, at: adventure.scenes.indexOf(scene) }),
      };
    }
    case 'table.writing-restored': {
      const deleted = need(bin, event.deleted);
      return {
        adventures:
          'adventure' in deleted
            ? put(adventures, deleted.adventure)
            : withScene(writing, deleted.from, deleted.scene, deleted.at),
        bin: drop(bin, deleted.id),
      };
    }
  }
}
