import type { PartsLook } from '../table/looks/schema.ts';

export type { Look, Mood, PartsLook } from '../table/looks/schema.ts';

/** The steady look of anything unpicked. `nature` is any words about what it is, such as "droid" or "ship". */
export function lookOf(name: string, nature = ''): PartsLook {
  const colours = ['red', 'green', 'blue', 'purple', 'gold'];
  const hash = [...name.toLowerCase()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);
  return {
    body: 'person',
    skin: nature === 'droid' ? 'silver' : 'tan',
    colour: colours[hash % colours.length],
  };
}
