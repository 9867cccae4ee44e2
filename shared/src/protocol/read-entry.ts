import { z } from 'zod';
import type { Entry, Event } from '../engine/entry.ts';
import { id, read } from '../engine/fields.ts';
import { readRecorded, type Excuse } from '../engine/recorded.ts';
import { upcast } from '../engine/upcast.ts';
import { readPackEvent } from '../packs/stored.ts';
import { requireCueType } from '../table/adventures/decide.ts';
import { storyEvent, tableEvent } from '../table/events.ts';
import type { Ruleset } from '../table/ruleset.ts';

const anyEntry = z.object({
  id,
  actor: id.nullable(),
  at: z.int().min(0).max(8.64e15),
  events: z.array(z.looseObject({ type: z.string() })).min(1),
  version: z.int().min(1).optional(),
});

const limitCodes = new Set(['too_big', 'too_small', 'invalid_format', 'custom']);

const excuses = {
  /** A hero's `kit` is a copy from packs, and is no more judged again than they are. */
  file: ({ code, path }) => code === 'custom' && path?.includes('kit') === true,
  /** Limits keep hostile files out. They must not lock people out of a table that this server wrote. */
  database: ({ code }) => limitCodes.has(code),
} satisfies Record<string, Excuse>;

function readEvent(rules: Ruleset, event: Event, excuse: Excuse): Event {
  if (event.type.startsWith('table.')) {
    const recorded = readRecorded(tableEvent, event, 'event', excuse);
    if (recorded.type === 'table.scene-written')
      recorded.scene.cues.forEach((cue) => requireCueType(rules, cue));
    return readPackEvent(rules, recorded, excuse);
  }
  return readRecorded<Event>(
    event.type.startsWith('story.') ? storyEvent : rules.events,
    event,
    'event',
    excuse,
  );
}

/** The one way from a stored entry to one that can be folded: upcast, then held to today's schemas. */
export function readEntry(rules: Ruleset, value: unknown, from: keyof typeof excuses = 'file'): Entry {
  return withEventsRead(rules, upcast(rules, read(anyEntry, value, 'entry')), from);
}

/** The last step alone, for an entry that today's rules have just made. */
export function withEventsRead(rules: Ruleset, entry: Entry, from: keyof typeof excuses): Entry {
  return { ...entry, events: entry.events.map((event) => readEvent(rules, event, excuses[from])) };
}
