import type { Intent } from '@cantina/shared/engine/entry.ts';
import type { Line } from '@cantina/shared/engine/line.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { placingOf } from '@cantina/shared/story/scenes/opening.ts';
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

/** On another of the MC's devices, a cue is known by its words, or by the entrance of whoever it brings. */
function wasTold({ source, cancelled, view }: TableContext, desk: Desk, { intent }: Cue): boolean {
  const brought = placingOf(desk.scenes, view, intent)?.name;
  const text = brought ?? intent.text;
  if (typeof text !== 'string' || !text) return false;
  const lines = source.feed.flatMap(({ id, lines }) => (cancelled.has(id) ? [] : lines));
  const scene = lines.findLastIndex(({ chapter }) => chapter?.kind === 'scene');
  const tells = ({ chat, beat }: Line): boolean =>
    brought ? intent.crew !== 'all' && (beat?.kind === 'enter' || beat?.kind === 'entrance') : !chat;
  return lines.slice(scene + 1).some((line) => tells(line) && line.text.includes(text));
}

export function wasFired(context: TableContext, desk: Desk, cue: Cue): boolean {
  return (
    wasTold(context, desk, cue) ||
    fired.some((each) => each.cue === nameOf(context, cue) && !context.cancelled.has(each.entry))
  );
}

export async function fire(context: TableContext, cues: readonly Cue[], intent: Intent): Promise<void> {
  const names = cues.map((cue) => nameOf(context, cue));
  if (!(await context.send(intent))) return;
  const entry = context.source.feed.findLast(({ actor }) => actor === context.viewer.seat)?.id ?? '';
  fired = [...fired.slice(-200), ...names.map((cue) => ({ cue, entry }))];
  remember('cues', fired);
}
