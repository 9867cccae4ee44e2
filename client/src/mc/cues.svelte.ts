import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import type { Adventure, AdventureScene, Cue } from '@cantina/shared/table/adventure.ts';
import type { TableContext } from '../table/context.svelte.ts';
import { recall, remember } from '../ui/storage.ts';
import type { Desk } from './desk.ts';

/** Where the table is in a written adventure. `at` is −1 for the opening crawl. */
export function bookmark(
  context: TableContext,
  desk: Desk,
): { adventure?: Adventure; at: number; notes?: AdventureScene } {
  const source = context.view.story.scene?.source;
  const adventure = desk.adventures(context.view).find(({ id }) => id === source?.adventure);
  const at = adventure?.scenes.findIndex(({ id }) => id === source?.scene) ?? -1;
  return { adventure, at, notes: adventure?.scenes[at] };
}

// Kept in the MC's browser, because a mark in the story would show the table that a whisper had been sent.
let fired = $state.raw(recall<{ cue: string; entry: Id }[]>('cues', []));
addEventListener('storage', () => (fired = recall('cues', fired)));
const nameOf = (context: TableContext, { label }: Cue): string => `${context.view.story.scene?.id} ${label}`;

/** On another of the MC's devices, a cue that has words is known by them. */
function wasTold({ source, cancelled }: TableContext, { intent: { text } }: Cue): boolean {
  if (typeof text !== 'string' || !text) return false;
  const lines = source.feed.flatMap(({ id, lines }) => (cancelled.has(id) ? [] : lines));
  const scene = lines.findLastIndex(({ chapter }) => chapter?.kind === 'scene');
  return lines.slice(scene + 1).some((line) => !line.chat && line.text.includes(text));
}

export function wasFired(context: TableContext, cue: Cue): boolean {
  return (
    wasTold(context, cue) ||
    fired.some((each) => each.cue === nameOf(context, cue) && !context.cancelled.has(each.entry))
  );
}

export async function fire(context: TableContext, cue: Cue, intent: Intent): Promise<void> {
  const name = nameOf(context, cue);
  if (!(await context.send(intent))) return;
  const entry = context.source.feed.findLast(({ actor }) => actor === context.viewer.seat)?.id ?? '';
  fired = [...fired.slice(-200), { cue: name, entry }];
  remember('cues', fired);
}
