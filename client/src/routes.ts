import type { Id } from '@cantina/shared/engine/records.ts';

/** Addresses that only mean something in a browser that holds a seat. Those to hand out are in `links`. */
export const routes = {
  home: '#/',
  table: (table: Id, seat: Id): string => `#/table/${table}/${seat}`,
  replay: (table: Id, entry?: Id): string => `#/replay/${table}${entry ? `/${entry}` : ''}`,
  recap: (table: Id): string => `#/recap/${table}`,
  film: (table: Id): string => `#/film/${table}`,
};

/** The ways to look back at a table. After a read-only link, each is a word of its address. */
export const tabs = ['storybook', 'film', 'replay'] as const;
export type Tab = (typeof tabs)[number];

export function partsOf(hash: string): string[] {
  // Chat apps like to take a sentence's full stop into the link.
  return hash
    .replace(/[.,!)]+$/, '')
    .split('/')
    .slice(1);
}
