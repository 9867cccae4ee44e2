import { onlooker } from '../engine/audience.ts';
import { restorationIn } from '../engine/entry.ts';
import { refuse } from '../engine/refusal.ts';
import { tellings } from '../rulesets/registry-tellings.ts';
import { step, tableFor } from '../table/fold.ts';
import { editsOf } from '../table/moments/state.ts';
import type { Projection } from '../table/ruleset.ts';
import type { Table } from '../table/state.ts';
import type { Timeline } from '../table/timeline.ts';
import type { Chapter, Storybook } from './chapter.ts';
import { Notebook } from './notebook.ts';
import { plainTelling } from './plain-telling.ts';
import { standingAfter } from './standing.ts';
import { writeChapter } from './write-chapter.ts';

export interface Wanted {
  /** Every session, if left out. `latest` is the last in which anything happened. */
  readonly session?: number | 'latest' | undefined;
  /** Adds each chapter's `leftOut`. */
  readonly editing?: boolean | undefined;
}

export function notebookFor(projection: Projection, session: number, today: Table): Notebook {
  const telling = tellings[projection.id] ?? plainTelling(projection);
  return new Notebook(projection, telling, session, tableFor(today, onlooker));
}

/** The sessions to read, in the order to try them. For `latest`, the first that has a chapter is the only one. */
export function sessionsFor({ session: { number } }: Table, { session }: Wanted): number[] {
  const all = Array.from({ length: number }, (_, at) => at + 1);
  if (typeof session !== 'number') return session ? all.reverse() : all;
  return session <= number ? [session] : refuse('not-found', `Session ${session} has not been played yet.`);
}

export function bound(projection: Projection, table: Table, chapters: readonly Chapter[]): Storybook {
  const { id: ruleset, name: game } = projection;
  const { number: sessions, open } = table.session;
  const { previously } = editsOf(table, open ? sessions : sessions + 1);
  const space = tellings[ruleset]?.space;
  return {
    title: table.name || 'Our story',
    ruleset,
    game,
    ...(space && { space }),
    sessions,
    previously,
    chapters,
  };
}

/** The storybook of a log in memory. Whoever's log it is, the book holds only what an onlooker saw. */
export function storybookOf(timeline: Timeline, wanted: Wanted = {}): Storybook {
  const { projection, entries, state } = timeline;
  const pastOf = (at: number): number | undefined => {
    const entry = entries[at];
    return timeline.countThrough((entry && restorationIn(entry)?.to) ?? '');
  };
  const undos = entries.flatMap((_, at) => {
    const restores = pastOf(at);
    return restores === undefined ? [] : { seq: at + 1, restores };
  });
  const starts = entries.flatMap(({ events }, at) =>
    events.some(({ type }) => type === 'table.session-started') ? at : [],
  );

  const chapters: Chapter[] = [];
  for (const session of sessionsFor(state.table, wanted)) {
    const from = starts[session - 2] ?? 0;
    const notebook = notebookFor(projection, session, state.table);
    const stands = standingAfter(undos);
    let now = timeline.stateAfter(from);
    for (const [at, entry] of entries.slice(from, starts[session - 1]).entries()) {
      const past = pastOf(from + at);
      const taken = step(projection, now, entry, past === undefined ? undefined : timeline.stateAfter(past));
      notebook.read(taken, stands(from + at + 1));
      now = taken.after;
    }
    const chapter = writeChapter(notebook, wanted.editing);
    if (chapter && chapters.push(chapter) && wanted.session) break;
  }
  return bound(projection, state.table, chapters);
}
