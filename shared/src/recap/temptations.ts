import type { FeedItem, Line } from '../engine/line.ts';
import type { Id } from '../engine/records.ts';
import type { Waiting } from '../table/ruleset.ts';
import type { Timeline } from '../table/timeline.ts';
import { sayable } from './previously.ts';

export type Ending = 'resisted' | 'gave-in' | 'faded' | 'open';

export interface RecapTemptation {
  readonly hero: string;
  readonly offer: string;
  readonly ending: Ending;
}

export function answersTemptation({ who, icon, takeover }: Line): boolean {
  return who !== undefined && !takeover && (icon === 'resist' || icon === 'tempted');
}

/** The prompt that an item opened. Its line does not say whose it is, and two heroes may share a name. */
function openedBy(timeline: Timeline, item: Id): Waiting | undefined {
  const count = timeline.countThrough(item) ?? 0;
  const waiting = (at: number): Waiting[] => timeline.projection.waiting(timeline.stateAfter(at));
  const before = waiting(count - 1).map(({ prompt }) => prompt);
  return waiting(count).find(({ prompt, temptation }) => temptation && !before.includes(prompt));
}

/** Every open offer among `items`, which hold only public lines that stand, and how each ended. */
export function temptationsOf(timeline: Timeline, items: readonly FeedItem[]): RecapTemptation[] {
  const { projection, state } = timeline;
  const names = new Map(projection.cast(state.game).map(({ id, name }) => [id, name]));
  const stillOpen = new Set(projection.waiting(state).map(({ prompt }) => prompt));
  const all: RecapTemptation[] = [];
  const unanswered = new Map<Id | undefined, { ending: Ending }>();
  for (const { id, lines } of items) {
    for (const line of lines) {
      const asked = line.chapter?.kind === 'temptation' ? openedBy(timeline, id) : undefined;
      const pending = unanswered.get(line.who);
      if (asked?.temptation) {
        const ending: Ending = stillOpen.has(asked.prompt) ? 'open' : 'faded';
        const hero = names.get(asked.character) ?? 'A hero';
        const temptation = { hero, offer: sayable(asked.temptation.text, 280), ending };
        all.push(temptation);
        unanswered.set(asked.character, temptation);
      } else if (pending && answersTemptation(line)) {
        pending.ending = line.tone === 'good' ? 'resisted' : 'gave-in';
        unanswered.delete(line.who);
      }
    }
  }
  return all;
}
