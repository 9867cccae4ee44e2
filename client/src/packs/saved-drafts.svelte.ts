import { createSubscriber } from 'svelte/reactivity';
import type { Id } from '@cantina/shared/engine/records.ts';
import { nameOf } from '@cantina/shared/packs/check.ts';
import type { Pack } from '@cantina/shared/table/packs.ts';
import { casualId } from '../ui/random.ts';
import { recall, recallAll, remember } from '../ui/storage.ts';
import type { Page, Path } from './pages.ts';

/** What a bin took: a value from the page with this tag, or with no `path`, the page itself. */
export type Binned = { readonly label: string } & (
  | { readonly tag: string; readonly path: Path; readonly item: unknown }
  | { readonly page: Page; readonly at: number }
);

/** A pack in the making, as this browser keeps it. The first release kept one for each game, with `name` and `pages` alone. */
export interface SavedDraft {
  readonly key?: string;
  readonly name: string;
  readonly pages: readonly Page[];
  readonly by?: string;
  readonly about?: string;
  /** The pack's id, where its name does not decide it. */
  readonly id?: Id | undefined;
  /** The pack on the table that it is an edit of, as that was when the edit began. */
  readonly base?: Pack;
  /** Oldest first. */
  readonly bin?: readonly Binned[];
  readonly thrownAway?: number | undefined;
}

const mostThrownAway = 5;

export function titleOf({ name, pages }: SavedDraft): string {
  return name.trim() || nameOf(pages[0]?.data) || 'Our pack';
}

/** One game's drafts. Each has its own place, so that two tabs can each write one. */
export class SavedDrafts {
  private changed: (() => void) | undefined;
  private readonly subscribe = createSubscriber((update) => {
    this.changed = update;
    addEventListener('storage', update);
    return () => removeEventListener('storage', update);
  });

  constructor(private readonly game: Id) {}

  get all(): SavedDraft[] {
    this.subscribe();
    return recallAll<SavedDraft>(this.place('')).filter(({ pages, bin }) => pages.length > 0 || bin?.length);
  }

  find(key = ''): SavedDraft | undefined {
    return recall<SavedDraft | undefined>(this.place(key), undefined);
  }

  save(draft: SavedDraft): void {
    remember(this.place(draft.key), draft);
    this.changed?.();
  }

  forget(key = ''): void {
    remember(this.place(key), undefined);
    this.changed?.();
  }

  /** The last few can be brought back. */
  throwAway(draft: SavedDraft): void {
    this.save({ ...draft, key: casualId(), thrownAway: Date.now() });
    this.forget(draft.key);
    const thrown = this.all
      .filter(({ thrownAway }) => thrownAway)
      .sort((a, b) => (b.thrownAway ?? 0) - (a.thrownAway ?? 0));
    for (const { key } of thrown.slice(mostThrownAway)) this.forget(key);
  }

  private place(key = ''): string {
    return `pack-draft.${this.game}${key && `.${key}`}`;
  }
}
