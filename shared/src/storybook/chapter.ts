import type { Line } from '../engine/line.ts';
import type { Id } from '../engine/records.ts';
import type { Look } from '../story/looks/look.ts';
import type { Medal } from '../story/stage/medals.ts';
import type { Still } from '../story/stage/still.ts';

/** Somebody's own words, which come before any of ours. */
export interface Quote {
  /** A hero's name, "The MC" or "The Dark Side". Never a person's. */
  readonly by: string;
  readonly text: string;
}

export type PanelKind =
  | 'crawl'
  | 'scene'
  | 'entrance'
  | 'deed'
  | 'hard-move'
  | 'temptation'
  | 'treasure'
  | 'picture'
  | 'remembered'
  | 'added'
  | 'finale';

/** One picture of the storybook, and one cut of the film. */
export interface Panel {
  /** The same whenever the chapter is told again, so that an edit can name it. */
  readonly id: Id;
  readonly entry: Id;
  /** Every entry that it tells of, such as a roll, its result and its Cost. The first is `entry`. */
  readonly entries: readonly Id[];
  readonly kind: PanelKind;
  /** For a crawl, a scene, a hard move or a finale. */
  readonly title?: string | undefined;
  readonly quotes: readonly Quote[];
  /** Short, and in the past tense. The MC may have reworded it. It is empty where a quote says it all. */
  readonly prose: string;
  /** The stage before and after, and the beats and dice that play between them. The lines have no text. */
  readonly before: Still;
  readonly after: Still;
  readonly lines: readonly Line[];
  /** A drawing or a photo, in place of the stage. */
  readonly picture?: string | undefined;
  /** The hero whose panel it is. */
  readonly who?: Id | undefined;
  /** The heroes whose players picked it as their favourite. */
  readonly favouriteOf: readonly string[];
  /** How much it matters, from 1 to 10. */
  readonly worth: number;
}

export interface Portrayed {
  readonly name: string;
  readonly look: Look;
  /** A sentence on who or what it is, or on how it ended. It may be empty. */
  readonly note: string;
}

export interface ChapterHero extends Portrayed {
  readonly id: Id;
  readonly kind: string;
  readonly medal: Medal;
}

export interface ToldTemptation {
  readonly hero: string;
  readonly offer: string;
  /** How it was answered, as a sentence. */
  readonly answer: string;
  readonly ending: 'resisted' | 'gave-in' | 'faded' | 'open';
}

/** One session, as plain data that anyone may read. The storybook and the film are both drawn from it. */
export interface Chapter {
  readonly session: number;
  readonly title: string;
  /** When its story began and last moved, in milliseconds since 1970. */
  readonly dates: { readonly from: number; readonly to: number };
  readonly heroes: readonly ChapterHero[];
  readonly panels: readonly Panel[];
  /** The panel that mattered most. */
  readonly highPoint: Id | undefined;
  /** What the MC has hidden, and what was not picked. Only the MC's editor asks for these. */
  readonly leftOut?: readonly Panel[] | undefined;
  readonly met: readonly Portrayed[];
  readonly found: readonly Portrayed[];
  readonly temptations: readonly ToldTemptation[];
  /** Who won or how it ended, if anything did end. */
  readonly ending: string | undefined;
  readonly numbers: readonly { readonly label: string; readonly count: number }[];
}

export interface Storybook {
  readonly title: string;
  readonly ruleset: Id;
  readonly game: string;
  /** The backdrop that stands in for space, and for no scene at all, in a game that has its own. */
  readonly space?: string | undefined;
  /** How many sessions the campaign has had. `chapters` may hold only some of them. */
  readonly sessions: number;
  /** The MC's own lines for the "Previously…" of the session in hand, or of the next while the table has stopped. */
  readonly previously: readonly { readonly text: string; readonly panel?: Id | undefined }[] | null;
  readonly chapters: readonly Chapter[];
}
