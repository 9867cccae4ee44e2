import type { Id } from '@cantina/shared/engine/records.ts';
import type { Caught } from '@cantina/shared/protocol/messages.ts';
import type { Chapter, Storybook } from '@cantina/shared/storybook/chapter.ts';
import type { SentTableIntent } from '@cantina/shared/table/intents.ts';
import type { ChapterEdits } from '@cantina/shared/table/moments/state.ts';
import type { Api } from '../../connection/api.ts';
import { attempt } from '../../ui/notices.svelte.ts';
import { casualId } from '../../ui/random.ts';

interface Opened {
  readonly sessions: number;
  readonly session: number;
  /** Absent for a session in which nothing happened. */
  readonly chapter: Chapter | undefined;
  readonly edits: ChapterEdits;
  readonly space: Storybook['space'];
}

/** One chapter in the MC's hands. It goes by the routes, as the storybook's page has no socket. */
export class Editing {
  opened = $state.raw<Opened>();
  /** Each edit starts from what the one before it left, so quick taps add up. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly api: Api) {}

  async open(wanted: number | 'latest'): Promise<void> {
    const { sessions, chapters, space } = await this.api.get<Storybook>(
      `/storybook?editing&session=${wanted}`,
    );
    const [chapter] = chapters;
    const session = chapter?.session ?? (wanted === 'latest' ? sessions : wanted);
    const { edits } = await this.api.get<Caught>(`/moments?session=${session}`);
    this.opened = { sessions, session, chapter, edits, space };
  }

  turnTo(session: number): void {
    this.queue = this.queue.then(() => attempt(() => this.open(session)));
  }

  /** Resolves to whether the edit was made, or was not needed. */
  edit(make: (chapter: Chapter) => SentTableIntent | undefined): Promise<boolean> {
    const done = this.queue.then(() =>
      attempt(async () => {
        const chapter = this.opened?.chapter;
        const intent = chapter && make(chapter);
        if (!intent) return true;
        await this.api.post('/intents', { id: casualId(), intent });
        await this.open(chapter.session);
        return true;
      }),
    );
    this.queue = done;
    return done.then(Boolean);
  }

  show(panel: Id, shown: boolean): Promise<boolean> {
    return this.edit(({ session, panels }) =>
      panels.some(({ id }) => id === panel) === shown
        ? undefined
        : { type: 'edit-panel', session, panel, shown },
    );
  }

  move(panel: Id, by: 1 | -1): Promise<boolean> {
    return this.edit(({ session, panels }) => {
      const order = panels.map(({ id }) => id);
      const from = order.indexOf(panel);
      if (from < 0 || !order[from + by]) return undefined;
      return {
        type: 'order-panels',
        session,
        panels: order.toSpliced(from, 1).toSpliced(from + by, 0, panel),
      };
    });
  }
}
