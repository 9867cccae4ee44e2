import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import type { Adventure, AdventureScene, Cue } from '@cantina/shared/table/adventure.ts';
import type { Place } from '../table/place.svelte.ts';
import { recall, remember } from '../ui/storage.ts';
import type { DeskKit } from './desk-kit.ts';

/** Where the table is in a written adventure. `at` is −1 for the opening crawl. */
export function bookmark(
  place: Place,
  desk: DeskKit,
): { adventure?: Adventure; at: number; notes?: AdventureScene } {
  const source = place.view.story.scene?.source;
  const adventure = desk.adventures(place.view).find(({ id }) => id === source?.adventure);
  const at = adventure?.scenes.findIndex(({ id }) => id === source?.scene) ?? -1;
  return { adventure, at, notes: adventure?.scenes[at] };
}

// Kept in the MC's browser, because a mark in the story would show the table that a whisper had been sent.
let fired = $state.raw(recall<{ cue: string; entry: Id }[]>('cues', []));
const nameOf = (place: Place, { label }: Cue): string => `${place.view.story.scene?.id} ${label}`;

export function wasFired(place: Place, cue: Cue): boolean {
  return fired.some((each) => each.cue === nameOf(place, cue) && !place.cancelled.has(each.entry));
}

export async function fire(place: Place, cue: Cue, intent: Intent): Promise<void> {
  const name = nameOf(place, cue);
  if (!(await place.send(intent))) return;
  const entry = place.source.feed.findLast(({ actor }) => actor === place.viewer.seat)?.id ?? '';
  fired = [...fired.slice(-200), { cue: name, entry }];
  remember('cues', fired);
}
