import type { Intent } from '@cantina/shared/engine/entry.ts';
import { listed } from '@cantina/shared/engine/words.ts';
import type { MapState } from '@cantina/shared/map/map.ts';
import type { Point } from '@cantina/shared/map/point.ts';
import { isHandBuilt, type ReadyMap } from '@cantina/shared/map/ready-made.ts';
import { stranded } from '@cantina/shared/map/room.ts';
import type { Warning } from '../mc/desk.ts';

/** For an intent that lays one of the `ready` maps over what is on the table. */
export function replacingMap(map: MapState, ready: readonly ReadyMap[]): Warning | undefined {
  if (!isHandBuilt(map, ready)) return undefined;
  return {
    title: 'Replace your map?',
    text: 'This fight comes with a map of its own. The terrain, objects and picture that you put on the table will go.',
    yes: 'Replace it',
  };
}

/** For a `set-board`. Making the table big again would not put back whatever it moves. */
export function shrinkingMap(
  { board, objects }: MapState,
  figures: readonly { readonly name: string; readonly at: Point | null }[],
  { width = board.width, depth = board.depth }: Intent,
): Warning | undefined {
  const smaller = { ...board, width: Number(width), depth: Number(depth) };
  const names = stranded(smaller, [...figures, ...Object.values(objects)]).map(({ name }) => name);
  if (names.length === 0) return undefined;
  const who = listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names);
  return {
    title: 'Make the table smaller?',
    text: `${who} will be moved in from the edge.`,
    yes: 'Make it smaller',
  };
}
