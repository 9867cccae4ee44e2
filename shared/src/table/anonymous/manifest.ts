import { onlooker, sees, type Viewer } from '../../engine/audience.ts';
import type { Entry } from '../../engine/entry.ts';
import { isRecord } from '../../engine/records.ts';
import { eventsOfType } from '../guards.ts';
import type { Timeline } from '../timeline.ts';
import { nameSwap } from './name-swap.ts';
import { logFor } from './outgoing.ts';
import { heroesIn, peopleIn } from './stand-ins.ts';

/** What a link or a saved page would give out, for whoever is about to send it. */
export interface Manifest {
  readonly heroes: readonly string[];
  readonly pictures: readonly string[];
  /** Every name that a seat has had, and how much open chat there is, whether or not they go. */
  readonly people: readonly string[];
  readonly chat: number;
  /** The names of heroes, places and things that have a person's name in them, and go all the same. */
  readonly namesakes: readonly string[];
}

function* namesIn(value: unknown, key = ''): Generator<string> {
  if (typeof value === 'string' && ['name', 'title', 'place', 'items'].includes(key)) yield value;
  else if (Array.isArray(value)) for (const item of value) yield* namesIn(item, key);
  else if (isRecord(value)) for (const field in value) yield* namesIn(value[field], field);
}

/** The pictures that these entries put in front of a reader, of those that the table still has. */
function picturesIn(entries: readonly Entry[], kept: readonly string[]): string[] {
  const used = entries
    .flatMap(({ events }) => events.filter(({ type }) => type !== 'table.picture-shared'))
    .flatMap((event) => JSON.stringify(event).match(/[0-9a-f]{64}/g) ?? []);
  return [...new Set(used)].filter((hash) => kept.includes(hash));
}

export function manifestOf(timeline: Timeline, reader: Viewer, sent = logFor(timeline, reader)): Manifest {
  const { projection, state, entries } = timeline;
  const people = peopleIn(projection, state);
  const swap = nameSwap(people, []);
  const played = sent.flatMap(({ events }) =>
    events.filter(({ type }) => !/^table\.(pack|seat|created|renamed|card-added)/.test(type)),
  );
  return {
    heroes: heroesIn(projection, state).map(({ name }) => name),
    pictures: picturesIn(sent, state.table.shown),
    people: [...new Set(people.flatMap(({ names }) => names))],
    chat: entries
      .flatMap(({ events }) => eventsOfType(events, 'table.chatted'))
      .filter((event) => sees(onlooker, event)).length,
    namesakes: reader.anonymous ? [...new Set(namesIn(played))].filter((name) => swap(name) !== name) : [],
  };
}
