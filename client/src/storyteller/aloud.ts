import { isOwner } from '@cantina/shared/table/storyteller/owner.ts';
import type { TableContext } from '../table/context.svelte.ts';
import { preferences } from '../ui/preferences.svelte.ts';

/** Several phones in one room should not all speak, so it starts out on only for the owner and for little ones. */
export function readsAloud({ view, viewer, seat }: TableContext): boolean {
  return preferences.storyAloud ?? (isOwner(view.table, viewer.seat) || seat?.little === true);
}
