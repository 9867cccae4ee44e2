import type { Mood } from '../../table/looks/schema.ts';

/** A game's world. A battlefield is part of the galaxy, and a wasteland has no starships, droids or Force. */
export type World = 'galaxy' | 'battlefield' | 'wasteland';

export const stars: readonly World[] = ['galaxy', 'battlefield'];
export const dust: readonly World[] = ['wasteland'];
export const war: readonly World[] = ['battlefield'];

/**
 * Rows that suit the same scenes. In their words, `{hero}`, `{other}` (a second hero), `{friend}` and `{foe}` stand
 * for someone who is there, and the row is offered only if someone is. A friend or a foe may be a crowd, so neither
 * is ever the subject of a verb in the present tense.
 */
export interface Rows<Row> {
  /** Every world, if left out. */
  readonly worlds?: readonly World[];
  /** The backdrops where they belong. Anywhere, if left out. */
  readonly at?: readonly string[];
  readonly rows: readonly Row[];
}

/** A name, and what to say aloud. */
export type Told = readonly [name: string, text: string];

export type Place = readonly [name: string, text: string, mood?: Mood];

// Backdrops that have much in common.
export const aboard = ['bridge', 'corridor', 'hangar', 'space'];
export const town = ['cantina', 'city', 'camp'];
export const wild = ['desert', 'jungle', 'ice', 'crossing'];
export const old = ['ruins', 'temple', 'cave'];
export const works = ['factory', 'hangar', 'corridor', 'glasshouse'];
