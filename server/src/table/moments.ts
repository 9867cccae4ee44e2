import { onlooker, type Viewer } from '@cantina/shared/engine/audience.ts';
import type { Entry } from '@cantina/shared/engine/entry.ts';
import type { FeedItem } from '@cantina/shared/engine/line.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import type { Caught } from '@cantina/shared/protocol/messages.ts';
import { gistOf, latestAction } from '@cantina/shared/table/moments/latest.ts';
import { editsOf, momentKey } from '@cantina/shared/table/moments/state.ts';
import { subjectOf } from '@cantina/shared/table/moments/subject.ts';
import { feedItem } from '@cantina/shared/table/narrate.ts';
import type { State } from '@cantina/shared/table/state.ts';
import type { History } from '../log/history.ts';

async function latestActionIn(history: History, head: number): Promise<Id | undefined> {
  let items: FeedItem[] = [];
  for (let last = head; ;) {
    const page = await history.feed(onlooker, last);
    items = [...page.items, ...items];
    const found = latestAction(items);
    if (found || !page.more || !items[0]) return found?.id;
    last = (await history.seqOf(items[0].id, onlooker)) - 1;
  }
}

/** The entry that an intent is about, if it is about one and the log has it. */
export async function subjectIn(history: History, head: number, intent: unknown): Promise<Entry | undefined> {
  const named = subjectOf(intent);
  const subject = named === null ? await latestActionIn(history, head) : named;
  return subject === undefined ? undefined : (await history.find(subject))?.entry;
}

async function about(history: History, entry: Id, viewer: Viewer): Promise<string> {
  const stored = await history.find(entry);
  const step = stored && (await history.step(await history.stateAt(stored.seq - 1), stored));
  return gistOf((step && feedItem(history.rules, step, viewer)?.lines) ?? []);
}

export async function caughtBy(
  history: History,
  { table }: State,
  viewer: Viewer,
  session: number,
): Promise<Caught> {
  const own = [...Object.values(table.moments.remembered), ...Object.values(table.secretMoments)].filter(
    (moment) => moment.seat === viewer.seat && moment.session === session,
  );
  const moments = [];
  for (const moment of own) {
    const secret = momentKey(moment) in table.secretMoments;
    moments.push({ ...moment, secret, about: await about(history, moment.entry, viewer) });
  }
  return { session, moments, edits: editsOf(table, session) };
}
