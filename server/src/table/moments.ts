import { onlooker } from '@cantina/shared/engine/audience.ts';
import type { Entry } from '@cantina/shared/engine/entry.ts';
import type { FeedItem } from '@cantina/shared/engine/line.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { latestAction } from '@cantina/shared/table/moments/latest.ts';
import { subjectOf } from '@cantina/shared/table/moments/subject.ts';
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
