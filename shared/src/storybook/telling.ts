import type { Event } from '../engine/entry.ts';
import type { ById, Id } from '../engine/records.ts';
import type { Medal } from '../story/stage/medals.ts';
import type { Role, StageSetup } from '../story/stage/still.ts';
import type { State } from '../table/state.ts';
import type { PanelKind, Quote } from './chapter.ts';

/** How it ended for someone who is not a hero. */
export type Fate = 'beaten' | 'wrecked' | 'fled' | 'befriended' | 'turned';

/** One way of putting something, or several to take turns with. */
export type Wording = string | readonly string[];

/** What the storybook makes of one event. */
export interface Told {
  /** With a subject, `words` go on from it: "Rex" "got hurt". Without, they are a sentence. */
  readonly subject?: string | undefined;
  readonly words?: Wording | undefined;
  /** The name of a figure, for the `{}` in `words`. Several that fare alike are told of together. */
  readonly object?: string | undefined;
  /** Those who arrive, in place of a subject. */
  readonly newcomers?: readonly Role[] | undefined;
  /** It went against the subject, so it follows a success with "but". */
  readonly setback?: boolean | undefined;
  /** A roll, or a roll `again`. Only the last is told, and one that worked gives way to what it led to. */
  readonly attempt?: 'first' | 'again' | undefined;
  readonly quote?: Quote | undefined;
  /** Whose doing it is, or whom it befalls. */
  readonly who?: Id | undefined;
  /** Who else is in the picture. */
  readonly whom?: Id | undefined;
  /** How much it matters, from 1 to 10. */
  readonly worth: number;
  readonly kind?: PanelKind | undefined;
  readonly title?: string | undefined;
  /** A chapter has few of one sort. It is the event's type, if left out. */
  readonly sort?: string | undefined;
  /** It settles things with `whom`, and so shares a panel with a deed that was just done to them. */
  readonly crowns?: boolean | undefined;
  /** Somebody went down, and that may have settled a fight. */
  readonly fells?: boolean | undefined;
  readonly fate?: Fate | undefined;
  /** What to add to the page of numbers. */
  readonly counts?: ById<number> | undefined;
  /** It says who won. */
  readonly ending?: string | undefined;
}

export interface Circumstances<Game, GameEvent> {
  /** An onlooker's view just before the event. */
  readonly view: State<Game>;
  /** The same, before its entry. */
  readonly start: State<Game>;
  /** What led up to it: the earlier events of its entry, and of the entries whose prompts it answers. */
  readonly earlier: readonly GameEvent[];
  /** The types of all its entry's events. */
  readonly types: readonly string[];
}

export interface Downfall {
  readonly fate: Fate;
  /** The number that it counts towards. */
  readonly label?: string | undefined;
}

/** What stands in for a hero in a game between armies. */
export interface Party {
  readonly id: Id;
  readonly name: string;
  readonly kind: string;
  /** The first is its face. */
  readonly figures: readonly Id[];
  readonly seats: readonly Id[];
  readonly medal: Medal;
  readonly note: string;
}

/** What the storybook needs of a game. Scenes, arrivals, treasures, temptations and the finale are told for it. */
export interface Telling<Game = unknown, GameEvent extends Event = Event> {
  readonly stage: StageSetup<Game>;
  /** The backdrop that stands in for space, in a game that has none. */
  readonly space?: string | undefined;
  tell(event: GameEvent, circumstances: Circumstances<Game, GameEvent>): Told | undefined;
  /** What has become of a hero who is not on their feet and in the story, as a sentence. */
  fateOf?(game: Game, hero: Id): string | undefined;
  /** For a game in which the fallen can get up: everyone on the table, with null for those who stand. */
  downfalls?(game: Game): ById<Downfall | null>;
  /** How a fight that is still on stands, as a sentence. */
  unfinished?(view: State<Game>): string | undefined;
  /** `counts` is the session's page of numbers. */
  parties?(game: Game, counts: ById<number>): Party[];
}
