import type { MapState } from '@cantina/shared/map/map.ts';
import { isHandBuilt, type ReadyMap } from '@cantina/shared/map/ready-made.ts';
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
