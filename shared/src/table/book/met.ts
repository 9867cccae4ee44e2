import type { Id } from '../../engine/records.ts';
import type { PartsLook } from '../looks/schema.ts';
import type { CardKind } from './names.ts';

/** A person or ship that is in the scene for all to see, and is not a player's hero. */
export interface Present {
  readonly id: Id;
  readonly name: string;
  /** How its game draws it. */
  readonly look: PartsLook;
  readonly foe: boolean;
  /** How it is, such as "2 wounds". */
  readonly marks: readonly string[];
  /** What the MC has noted on it, in the open. */
  readonly notes: readonly string[];
}

export interface Newcomer {
  readonly name: string;
  readonly ship: boolean;
  readonly foe: boolean;
}

/** Something that the table has met, as far as the rules need to know it. */
export interface Met {
  readonly id: Id;
  readonly kind: CardKind;
  readonly name: string;
  /** The `cardName` of every name that it has gone by. */
  readonly names: readonly string[];
  /** The game as it stood when it was last there, and its id in that game. */
  readonly left?: { readonly game: unknown; readonly id: Id } | undefined;
}

/** What the log remembers. */
export interface Memory {
  named(name: string): Met | undefined;
  withId(card: Id): Met | undefined;
  wasShown(card: Id): boolean;
}
