import type { Id } from '../../engine/records.ts';
import type { CardKind } from '../../table/book/names.ts';
import type { Look, Mood, PartsLook } from '../looks/look.ts';

/** A point in the story, which the replay can open at. */
export interface When {
  readonly entry: Id;
  readonly session: number;
  /** The scene's title, or nothing before the first. */
  readonly scene: string;
}

export interface Happening extends When {
  readonly text: string;
}

/** A page of the book, as one viewer may read it. */
export interface Card {
  readonly id: Id;
  readonly kind: CardKind;
  readonly name: string;
  readonly line: string;
  /** For a person, ship or thing: how it looks, and how it would with nothing picked. */
  readonly look?: Look | undefined;
  readonly usual?: PartsLook | undefined;
  /** For a place. */
  readonly backdrop?: Id | undefined;
  readonly mood?: Mood | undefined;
  /** For a thread: the card that it hangs on, and whether it is tied up. */
  readonly about?: Id | undefined;
  readonly done?: boolean | undefined;
  readonly foe: boolean;
  /** It is in the scene now, or the party has it. */
  readonly here: boolean;
  /** The name of whoever has it, or had it last. */
  readonly holder?: string | undefined;
  /** How it was left. */
  readonly marks: readonly string[];
  /** Absent until the table has met it. */
  readonly first?: When | undefined;
  readonly last?: When | undefined;
  readonly happenings: readonly Happening[];
  /** Players' own lines. */
  readonly added: readonly { readonly seat: Id; readonly by: string; readonly text: string }[];
  /** Whether the table can read its line. */
  readonly shown: boolean;
  /** The MC's alone. */
  readonly secret?: string | undefined;
}
