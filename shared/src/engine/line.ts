import type { Beat } from './beat.ts';
import type { Modifier } from './modifier.ts';
import type { Id } from './records.ts';

export type Tone = 'good' | 'mixed' | 'bad' | 'dark';

export type ChapterKind = 'session' | 'adventure' | 'scene' | 'battle' | 'temptation' | 'hard-move';

export interface ShownDice {
  /** Who rolled, and for what. */
  readonly title: string;
  readonly faces: readonly number[];
  readonly sides?: readonly number[];
  readonly modifiers: readonly Modifier[];
  readonly total: number;
  /** The outcome in a word or two. */
  readonly verdict?: string;
  /** How the faces rank among all that could have fallen, from 0 to 1. */
  readonly luck?: number;
}

/** One plain sentence, with cues that let the shell stage, index and sum up any game. */
export interface Line {
  readonly text: string;
  readonly icon?: string;
  readonly tone?: Tone | undefined;
  /** The character whose doing this is. */
  readonly who?: Id | undefined;
  readonly chat?: { readonly seat: Id; readonly from: string; readonly said: string };
  readonly dice?: ShownDice;
  /** What the stage plays for it. */
  readonly beat?: Beat | undefined;
  /** A move that succeeded with no dice. */
  readonly granted?: true;
  /** The storyteller's words, which stay in view until somebody acts. */
  readonly said?: true;
  /** Takes over every screen. The entry's later lines are shown as its effects. */
  readonly takeover?: { readonly title: string; readonly body: string };
  readonly chapter?: { readonly kind: ChapterKind; readonly title: string };
  /** How much it matters to the story, from 1 to 10. It picks subtitles, a moment’s words and the plain telling. */
  readonly weight?: number;
  readonly tally?: { readonly label: string; readonly count: number };
  /** Set by the narrator, from the event: not everyone saw it. */
  readonly secret?: true;
  /** Set by the narrator, from the event: undo leaves it standing. */
  readonly firm?: true;
}

/** One entry as one viewer reads it. */
export interface FeedItem {
  readonly id: Id;
  readonly at: number;
  readonly lines: readonly Line[];
  readonly undoable?: true;
  /** The seat that did it, for an item that can be undone. */
  readonly actor?: Id | null;
  /** For an undo or redo: the item as of which the game stands again. */
  readonly restores?: Id;
}

/** The items that undo has cancelled. Any unbroken run that ends at the present is enough to tell. */
export function cancelledIn(items: readonly FeedItem[]): Set<Id> {
  const cancelled = new Set<Id>();
  let skippingTo: Id | undefined;
  for (const item of items.toReversed()) {
    if (item.id === skippingTo) skippingTo = undefined;
    if (skippingTo === undefined) skippingTo = item.restores;
    else if (item.undoable) cancelled.add(item.id);
  }
  return cancelled;
}

/** The lines that still stand, in order. */
export function linesInEffect(items: readonly FeedItem[]): Line[] {
  const cancelled = cancelledIn(items);
  return items.flatMap((item) => item.lines.filter((line) => line.firm || !cancelled.has(item.id)));
}
