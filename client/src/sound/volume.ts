import { isOwner } from '@cantina/shared/table/storyteller/owner.ts';
import type { TableContext } from '../table/context.svelte.ts';
import { preferences } from '../ui/preferences.svelte.ts';

export const usualVolume = 0.7;

/**
 * From 0 to 1. Until it is set, one device makes sound at a live table, so that a video call does not echo:
 * the MC's, or under the storyteller the owner's.
 */
export function volumeAt({ isMc, live, view, viewer }: TableContext): number {
  const on = preferences.sound ?? (isMc || !live || isOwner(view.table, viewer.seat));
  return preferences.volume ?? (on ? usualVolume : 0);
}
