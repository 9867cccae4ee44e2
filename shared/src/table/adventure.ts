import type { Intent } from '../engine/entry.ts';
import type { Id } from '../engine/records.ts';
import type { Mood } from './looks/schema.ts';

/** Stands for whichever character the MC aims a cue at. */
export const aimed = '$hero';

/** Something that the MC fires in one tap. */
export interface Cue {
  /** `place` and `clock` are there when the scene opens. `later` waits for its moment. */
  readonly kind:
    'place' | 'later' | 'soft' | 'hard' | 'temptation' | 'clock' | 'rest' | 'ending' | 'treasure';
  readonly label: string;
  readonly intent: Intent;
}

export interface AdventureScene {
  readonly id: Id;
  readonly title: string;
  readonly backdrop: Id;
  readonly mood?: Mood | undefined;
  /** Read out, and shown to everyone. The rest is for the MC. */
  readonly read: string;
  readonly secret: string;
  readonly withoutFighting: string;
  /** Things that players may say, and the move that each is. */
  readonly tries: readonly { readonly say: string; readonly then: string }[];
  readonly villains: readonly { readonly name: string; readonly ends: string }[];
  readonly moveOn: string;
  /** Friends, ships and countdowns that do not go on to the next scene, by name. */
  readonly stays?: readonly string[] | undefined;
  readonly cues: readonly Cue[];
}

export interface Adventure {
  readonly id: Id;
  readonly title: string;
  readonly pitch: string;
  readonly minutes: number;
  readonly crawl: string;
  readonly scenes: readonly AdventureScene[];
}

export function needsAim(intent: Intent): boolean {
  return JSON.stringify(intent).includes(JSON.stringify(aimed));
}

export function aimAt(intent: Intent, character: Id): Intent {
  const swap = (value: unknown): unknown =>
    value === aimed ? character : Array.isArray(value) ? value.map(swap) : value;
  const fields = Object.entries(intent).map(([field, value]): [string, unknown] => [field, swap(value)]);
  return { ...Object.fromEntries(fields), type: intent.type };
}

export function crawlIntent({ id, title, crawl }: Adventure): Intent {
  return { type: 'set-scene', title, text: crawl, crawl: true, source: { adventure: id, scene: 'crawl' } };
}

export function sceneIntent(
  adventure: Adventure,
  { id, title, read, backdrop, mood }: AdventureScene,
): Intent {
  return {
    type: 'set-scene',
    title,
    text: read,
    backdrop,
    ...(mood && { mood }),
    source: { adventure: adventure.id, scene: id },
  };
}
