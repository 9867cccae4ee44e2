import { cancelledIn, linesInEffect, type FeedItem, type Line } from '../../engine/line.ts';
import type { Id } from '../../engine/records.ts';

export interface Finale {
  readonly item: Id;
  readonly title: string;
}

const isFinale = ({ beat }: Line): boolean => beat?.kind === 'finale';
const movesOn = ({ beat, chapter }: Line): boolean => beat?.kind === 'try' || chapter !== undefined;

/** The finale that the story stands at: one that was not undone, with no scene or move since. */
export function finaleIn(items: readonly FeedItem[]): Finale | undefined {
  const cancelled = cancelledIn(items);
  const matters = (line: Line): boolean => isFinale(line) || movesOn(line);
  const item = items.findLast(({ id, lines }) => !cancelled.has(id) && lines.some(matters));
  const beat = item?.lines.find(isFinale)?.beat;
  return item && beat?.kind === 'finale' ? { item: item.id, title: beat.what } : undefined;
}

function linesBefore({ item }: Finale, items: readonly FeedItem[]): Line[] {
  const lines = linesInEffect(items);
  const own = items.find(({ id }) => id === item)?.lines.find(isFinale);
  return lines.slice(0, own ? Math.max(0, lines.indexOf(own)) : 0);
}

/** Where the finale before this one is. Two with no story between them end the same adventure. */
function startOf(lines: readonly Line[]): number {
  return lines.slice(0, lines.findLastIndex(movesOn) + 1).findLastIndex(isFinale);
}

/** Whether these items go back to the finale before this one. */
export function reachesBack(finale: Finale, items: readonly FeedItem[]): boolean {
  return startOf(linesBefore(finale, items)) >= 0;
}

/** The lines of the adventure that a finale ends, as everyone saw them, with nothing that was undone. */
export function linesUpTo(finale: Finale, items: readonly FeedItem[]): Line[] {
  const lines = linesBefore(finale, items);
  return lines.slice(startOf(lines) + 1).filter(({ secret }) => !secret);
}
