import type { Chapter, Storybook } from '@cantina/shared/storybook/chapter.ts';
import type { Notebook } from '@cantina/shared/storybook/notebook.ts';
import { standingAfter } from '@cantina/shared/storybook/standing.ts';
import { bound, notebookFor, sessionsFor, type Wanted } from '@cantina/shared/storybook/storybook.ts';
import { writeChapter } from '@cantina/shared/storybook/write-chapter.ts';
import type { State } from '@cantina/shared/table/state.ts';
import { giveWay } from '../give-way.ts';
import type { History } from './history.ts';

/** Telling an entry takes longer than folding it, so other tables get a turn more often than `History` gives one. */
const entriesAtOnce = 32;

async function readSession(history: History, head: number, notebook: Notebook): Promise<void> {
  const from = await history.beforeSession(notebook.session, head);
  // An undo that lands meanwhile is no part of this reading.
  const stands = standingAfter((await history.undos(from)).filter(({ seq }) => seq <= head));
  let state = await history.stateAt(from);
  for await (const stored of history.forwards(from + 1, head)) {
    const taken = await history.step(state, stored);
    state = taken.after;
    if (state.table.session.number > notebook.session) return;
    if (state.table.session.number === notebook.session) notebook.read(taken, stands(stored.seq));
    if (stored.seq % entriesAtOnce === 0) await giveWay();
  }
}

/** As `storybookOf`, for a stored log whose last entry is `head`. It reads only the sessions that are wanted. */
export async function readStorybook(
  history: History,
  head: number,
  { table }: State,
  wanted: Wanted,
): Promise<Storybook> {
  const chapters: Chapter[] = [];
  for (const session of sessionsFor(table, wanted)) {
    const notebook = notebookFor(history.rules, session, table);
    await readSession(history, head, notebook);
    const chapter = writeChapter(notebook, wanted.editing);
    if (chapter && chapters.push(chapter) && wanted.session) break;
    await giveWay();
  }
  return bound(history.rules, table, chapters);
}
