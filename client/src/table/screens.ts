import type { Component, Snippet } from 'svelte';
import type { Viewer } from '@cantina/shared/engine/audience.ts';
import type { Offer } from '@cantina/shared/engine/offer.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import type { Little } from '@cantina/shared/play/big-choices.ts';
import type { StageSetup } from '@cantina/shared/story/stage/still.ts';
import type { HandbookPage } from '@cantina/shared/table/guide.ts';
import type { CastMember, Overview, Projection, Waiting } from '@cantina/shared/table/ruleset.ts';
import type { State } from '@cantina/shared/table/state.ts';
import type { Live } from '../connection/live.svelte.ts';
import type { Desk } from '../mc/desk.ts';

export interface Status {
  readonly text: string;
  readonly icon: string;
  /** The table waits for this viewer. */
  readonly yours?: boolean;
}

/** As much of a `TableContext` as says what one viewer sees, and whom they play. */
export interface Viewpoint<Game> {
  readonly view: State<Game>;
  readonly viewer: Viewer;
  readonly live: Live | undefined;
  readonly isMc: boolean;
  readonly cast: readonly CastMember[];
  readonly own: readonly CastMember[];
  readonly waiting: readonly Waiting[];
  owns(character: Id): boolean;
}

/** A game's own main pane, such as a map. It takes the place of the scene, the party and the dock. */
export interface Arena<Game = unknown> {
  /** For players, the MC, watchers, the TV and replays alike. It fills a flex column. */
  readonly Main: Component;
  /** Beside it for players, and on the desk for the MC. */
  readonly Side: Component;
  readonly sideLabel: string;
  /** It shows each roll itself, so the shell lays no dice over it. */
  readonly showsDice?: boolean;
  /** People command sides, so the menu offers no second hero. */
  readonly noHeroes?: boolean;
  /** Whose go it is. A pause and a knock at the door come first. */
  status(context: Viewpoint<Game>): Status;
}

/** A game's own look, in place of deep space. */
export interface Theme {
  /** Restyles the page, and returns what puts it back. */
  dress(body: HTMLElement): () => void;
  /** Shown until the MC sets a scene. */
  readonly title: string;
  /** Those that the MC picks from. The first stands in for space. */
  readonly backdrops: readonly string[];
}

/** What a game gives the shell. Its components read the table from `useTable`. */
export interface GameScreens<Game = unknown> {
  readonly overview: Overview<Game>;
  readonly theme?: Theme;
  /** Intents that no change of scene or go makes late, such as work on a sheet. */
  readonly anyTime?: readonly string[];
  readonly stageSetup: StageSetup<Game>;
  /** What a tap on a figure opens, if more than a closer look. */
  readonly Tapped?: Component<{ thing: Id; onclose: () => void }>;
  readonly Portrait: Component<{ character: Id; size: number }>;
  /** A character's state at a glance. */
  readonly Badges: Component<{ character: Id }>;
  readonly Sheet: Component<{ character: Id }>;
  readonly Creator: Component<{ ondone: () => void }>;
  /** `children` takes the last place in the grid of moves. */
  readonly Moves: Component<{ character: Id; children?: Snippet }>;
  canMove(view: State<Game>, character: Id): boolean;
  /** Whether a prompt comes of its character's latest roll, so that those dice are shown with it. */
  followsRoll(view: State<Game>, prompt: Id): boolean;
  answers(view: State<Game>, viewer: Viewer, prompt: Id): Offer[];
  /** While this gives one, it stands on the backdrop in place of the actors. `onpick` opens a thing on the MC's desk. */
  floor?(view: State<Game>): Component<{ onpick?: ((thing: Id) => void) | undefined }> | undefined;
  /** While this gives one, the screens are built round it. Give the same object each time. */
  arena?(view: State<Game>): Arena<Game> | undefined;
  /** What fits the scene, for a seat in a little one's mode. */
  little(): Promise<Little>;
  handbook(): Promise<readonly HandbookPage[]>;
  desk(): Promise<Desk>;
}

export interface GameListing {
  readonly id: Id;
  readonly name: string;
  readonly blurb: string;
  readonly icon: string;
  /** The words on the button, for a game that one person can play against a bot, with the storyteller as referee. */
  readonly alone?: string;
  screens(): Promise<GameScreens>;
  projection(): Promise<Projection>;
}
