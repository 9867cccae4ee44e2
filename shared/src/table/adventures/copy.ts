import type { Intent } from '../../engine/entry.ts';
import type { Id } from '../../engine/records.ts';
import type { Adventure, AdventureScene } from '../adventure.ts';

/** `version` is the one that it replaces. */
export function sceneWritten(adventure: Id, { id, ...scene }: AdventureScene, version = 0): Intent {
  return { type: 'write-scene', ...scene, adventure, scene: id, version };
}

/** The intents that make an adventure the MC's own, under a new id. */
export function copyOf({ title, pitch, minutes, crawl, scenes }: Adventure, adventure: Id): Intent[] {
  return [
    { type: 'write-adventure', adventure, title, pitch, minutes, crawl },
    ...scenes.map((scene) => sceneWritten(adventure, scene)),
  ];
}
