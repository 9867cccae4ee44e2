import type { Intent } from '../../engine/entry.ts';
import type { Id } from '../../engine/records.ts';
import type { State } from '../../table/state.ts';

/** Someone or something that a change of scene could take off the table. */
export interface Leftover {
  readonly id: Id;
  readonly name: string;
  /** A `villain` or a `map` lasts until the adventure is over. A `state` is a battle, an alarm or the like. */
  readonly kind: 'friend' | 'ship' | 'villain' | 'foe' | 'countdown' | 'map' | 'state';
  /** Beaten, wrecked or run out. */
  readonly spent?: boolean;
  /** What leaves it behind. */
  readonly leave: readonly Intent[];
}

/** What a cue puts on the table. It has no intents left once that is there. */
export interface Placing {
  readonly name: string;
  readonly intents: readonly Intent[];
}

/** How one game opens a scene, moves on from it and ends an adventure. */
export interface SceneRules<Game = unknown> {
  /** In the order in which they can be left. */
  leftovers(view: State<Game>): Leftover[];
  /** For an intent that puts something on the table. */
  placing(view: State<Game>, intent: Intent): Placing | undefined;
  /** What must happen before a new scene can be played. */
  beforeScene?(view: State<Game>): Intent[];
  /** Puts the heroes aboard one of these ships or, with none, on their feet. */
  boarding?(view: State<Game>, ships: readonly Id[]): Intent[];
  /** What ends an adventure, and a few words that say so. Nothing, once it has ended. */
  ending(view: State<Game>): { readonly detail: string; readonly intents: readonly Intent[] } | undefined;
}

/** One entry, so that one undo takes all of it back. */
export function together(intents: readonly Intent[]): Intent {
  const [only] = intents;
  return only && intents.length === 1 ? only : { type: 'together', intents };
}
