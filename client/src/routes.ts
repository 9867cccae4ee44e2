import type { Id } from '@cantina/shared/engine/records.ts';

/** Addresses that only mean something in a browser that holds a seat. Those to hand out are in `links`. */
export const routes = {
  home: '#/',
  table: (table: Id, seat: Id): string => `#/table/${table}/${seat}`,
  replay: (table: Id, entry?: Id): string => `#/replay/${table}${entry ? `/${entry}` : ''}`,
  recap: (table: Id): string => `#/recap/${table}`,
};

export function partsOf(hash: string): string[] {
  // Chat apps like to take a sentence's full stop into the link.
  return hash
    .replace(/[.,!)]+$/, '')
    .split('/')
    .slice(1);
}
