import type { TableContext } from '../table/context.svelte.ts';
import { preferences } from '../ui/preferences.svelte.ts';

export const usualVolume = 0.7;

/** From 0 to 1. Until it is set, only the MC's device makes sound at a live table, so that a video call does not echo. */
export function volumeAt({ isMc, live }: Pick<TableContext, 'isMc' | 'live'>): number {
  return preferences.volume ?? ((preferences.sound ?? (isMc || !live)) ? usualVolume : 0);
}
