import { sum } from '../engine/dice.ts';
import type { Line } from '../engine/line.ts';
import type { Id } from '../engine/records.ts';
import type { Shot } from '../story/stage/shots.ts';
import type { Still } from '../story/stage/still.ts';
import type { ChapterHero, Portrayed } from '../storybook/chapter.ts';

/** What is read, or read out. Clips in a row that share one object are one subtitle. */
export interface Words {
  readonly text: string;
  /** Whose own words they are. Ours have nobody. */
  readonly by?: string | undefined;
}

/** The stage, with whatever is laid over it. */
export interface Staged {
  readonly kind: 'stage';
  readonly still: Still;
  readonly shot?: Shot | undefined;
  /** The line whose dice are in view. */
  readonly roll?: Line | undefined;
  /** The name of a place that the story has come to. */
  readonly place?: string | undefined;
  /** `frozen` is a remembered moment, held like a photograph. */
  readonly mood?: 'tempted' | 'frozen' | undefined;
  readonly ribbon?: string | undefined;
}

export type Sight =
  | Staged
  | { readonly kind: 'title'; readonly over: string; readonly title: string }
  | { readonly kind: 'crawl'; readonly title: string }
  | { readonly kind: 'hard-move'; readonly title: string }
  | { readonly kind: 'picture'; readonly picture: string; readonly ribbon?: string | undefined }
  | { readonly kind: 'medal'; readonly hero: ChapterHero }
  | { readonly kind: 'line-up'; readonly title: string; readonly figures: readonly Portrayed[] };

export type Clip = Sight & { readonly ms: number; readonly words?: Words | undefined };

/** Clips that run on without a cut. Skip goes to the next take. */
export interface Take {
  readonly id: Id;
  readonly clips: readonly Clip[];
}

export type Film = readonly Take[];

export function runningMs(film: Film): number {
  return sum(film.flatMap(({ clips }) => clips.map(({ ms }) => ms)));
}
