import type { Line } from '../engine/line.ts';
import type { Id } from '../engine/records.ts';
import type { State } from '../table/state.ts';
import type { PanelKind, Quote } from './chapter.ts';
import type { Told } from './telling.ts';

/** A panel that a chapter could have: an entry, and those that followed from it. */
export interface Draft {
  readonly entries: [Id, ...Id[]];
  readonly told: Told[];
  readonly lines: Line[];
  /** An onlooker's views. */
  before: State;
  after: State;
  /** Where it comes in the session. */
  place: number;
  picture?: string;
  /** It is a picture that came with another panel's entry, which has that entry's id and its moments. */
  beside?: boolean;
}

const ranks: readonly PanelKind[] = ['finale', 'crawl', 'scene', 'temptation', 'picture', 'hard-move'];

export function kindOf({ told }: Pick<Draft, 'told'>): PanelKind {
  const ranked = ranks.find((kind) => told.some((each) => each.kind === kind));
  return ranked ?? (told.every(({ kind }) => kind) ? told[0]?.kind : undefined) ?? 'deed';
}

export function opensScene(draft: Pick<Draft, 'told'>): boolean {
  return ['crawl', 'scene'].includes(kindOf(draft));
}

/** What matters most in it. */
export function leadOf({ told }: Draft): Told | undefined {
  return told.reduce<Told | undefined>(
    (top, each) => (top && top.worth >= each.worth ? top : each),
    undefined,
  );
}

export function quotesOf({ told }: Draft): Quote[] {
  return [...new Map(told.flatMap(({ quote }) => (quote ? [[quote.text, quote]] : []))).values()];
}

/** Its weightiest part, with a little more for each further one. */
export function worthOf({ told }: Draft): number {
  const [best = 0, ...rest] = told.map(({ worth }) => worth).sort((a, b) => b - a);
  return best + Math.min(0.9, rest.reduce((total, worth) => total + worth, 0) / 20);
}
