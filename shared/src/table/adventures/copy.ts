import type { Intent } from '../../engine/entry.ts';
import type { Id } from '../../engine/records.ts';
import { clipped, loosely } from '../../engine/words.ts';
import type { Adventure, AdventureScene } from '../adventure.ts';

/** `version` is the one that it replaces. */
export function sceneWritten(adventure: Id, { id, ...scene }: AdventureScene, version = 0): Intent {
  return { type: 'write-scene', ...scene, adventure, scene: id, version };
}

/** The title, with a number if another has it. */
export function unusedTitle(wanted: string, others: readonly Pick<Adventure, 'title'>[]): string {
  let title = wanted;
  for (let number = 2; others.some((other) => loosely(other.title) === loosely(title)); number++)
    title = `${clipped(wanted, 75)} ${number}`;
  return title;
}

/** The intents that make an adventure the MC's own, under a new id. */
export function copyOf({ title, pitch, minutes, crawl, scenes }: Adventure, adventure: Id): Intent[] {
  return [
    { type: 'write-adventure', adventure, title, pitch, minutes, crawl },
    ...scenes.map((scene) => sceneWritten(adventure, scene)),
  ];
}
