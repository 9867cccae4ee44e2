import type { ById } from '@cantina/shared/engine/records.ts';
import { kindsOf, nameOf } from '@cantina/shared/packs/check.ts';
import { formFor, type Choice } from '@cantina/shared/packs/form.ts';
import { fileText, statedId } from '@cantina/shared/packs/write-stored.ts';
import { isAlike } from '@cantina/shared/table/pack-versions.ts';
import type { Kind, Pack } from '@cantina/shared/table/packs.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { casualId } from '../ui/random.ts';
import {
  blankFor,
  isTag,
  isWrittenHere,
  listsOf,
  pagesOf,
  tagFor,
  withPutBack,
  type Page,
  type Path,
} from './pages.ts';
import { titleOf, type Binned, type SavedDraft, type SavedDrafts } from './saved-drafts.svelte.ts';

const mostBinned = 20;

export function draftOf(rules: Ruleset, pack: Pack): SavedDraft {
  const { name, by, about } = pack;
  return { key: casualId(), id: statedId(pack), name, by, about, pages: pagesOf(rules, pack) };
}

/** An edit of a pack whose adventures have been worked on since it began must not put the old ones back. */
export function resumed(rules: Ruleset, draft: SavedDraft, now: Pack | undefined): SavedDraft {
  const { base, pages } = draft;
  if (!base || !now || isAlike(base, now)) return draft;
  const lists = ({ content }: Pack, here: boolean): object =>
    Object.fromEntries(Object.entries(content).filter(([kind]) => isWrittenHere(rules, kind) === here));
  const deleted = pagesOf(rules, base).filter(({ tag }) => !pages.some((page) => page.tag === tag));
  const carried = pagesOf(rules, now).filter(
    ({ carried, tag }) => carried && !deleted.some((page) => page.tag === tag),
  );
  return {
    ...draft,
    base: { ...base, content: { ...lists(base, true), ...lists(now, false) } },
    pages: [...pages.filter((page) => !page.carried), ...carried],
  };
}

/** A pack being written in the form. The browser keeps each change, so closing the form loses nothing. */
export class Draft {
  readonly kinds: ById<Kind>;
  saved: SavedDraft;
  open = $state<string>();
  /** What another tab has done with this draft. */
  news = $state<string>();
  /** What was in this draft's place when this tab last looked. */
  private seen: SavedDraft | undefined;

  constructor(
    readonly rules: Ruleset,
    private readonly drafts: SavedDrafts,
    start: SavedDraft,
  ) {
    this.kinds = kindsOf(rules);
    this.saved = $state.raw(start);
    this.seen = drafts.find(start.key);
    this.open = start.pages[0]?.tag;
  }

  get pages(): readonly Page[] {
    return this.saved.pages;
  }

  get page(): Page | undefined {
    return this.pages.find(({ tag }) => tag === this.open) ?? this.pages[0];
  }

  get title(): string {
    return titleOf(this.saved);
  }

  /** Its file. One for another table states its id only if its name would not give it. */
  text(use: 'here' | 'elsewhere'): string {
    const { id: own, by, about } = this.saved;
    const name = this.title;
    const id = own !== undefined && use === 'elsewhere' ? statedId({ id: own, name }) : own;
    return fileText(this.rules, {
      name,
      game: this.rules.id,
      id,
      by,
      about,
      ...listsOf(this.pages, Object.keys(this.kinds)),
    });
  }

  change(change: Partial<SavedDraft>): void {
    // A sleeping tab can miss what another wrote. Both are kept.
    const there = this.drafts.find(this.saved.key);
    const forks = there !== undefined && !isAlike(there, this.seen);
    this.news = forks
      ? 'Another tab has changed this draft, so yours is now a second one. Both are kept.'
      : undefined;
    this.saved = { ...this.saved, ...change, ...(forks && { key: casualId() }) };
    this.drafts.save(this.saved);
    this.seen = this.drafts.find(this.saved.key);
  }

  /** Takes up what another tab has written. */
  follow(): void {
    const there = this.drafts.find(this.saved.key);
    if (isAlike(there, this.seen)) return;
    this.seen = there;
    this.saved = there ?? this.saved;
    this.news = there
      ? 'This draft was changed in another tab, and shows those changes now.'
      : 'Another tab has added this draft to a table, or thrown it away.';
  }

  /** Once it is on the table. What another tab has written since stays. */
  finish(): void {
    if (isAlike(this.drafts.find(this.saved.key), this.seen)) this.drafts.forget(this.saved.key);
  }

  of(kind: string): Page[] {
    return this.pages.filter((page) => page.kind === kind);
  }

  labelOf(page: Page): string {
    return nameOf(page.data) || `New ${this.kinds[page.kind]?.words[0]}`;
  }

  /** What a field may name: this pack's own, then the game's. */
  choicesOf(kind: string): Choice[] {
    return [
      ...this.of(kind).map((page) => ({ id: page.tag, name: this.labelOf(page) })),
      ...Object.entries(this.kinds[kind]?.builtIn ?? {}).map(([id, { name }]) => ({ id, name })),
    ];
  }

  /** It names a page that has been deleted. */
  isGone(value: unknown): boolean {
    return isTag(value) && !this.pages.some(({ tag }) => tag === value);
  }

  /** Adds a page, has the open one name it, and turns to it. */
  invent(kind: string, name: (tag: string) => unknown): void {
    const tag = this.add(kind);
    name(tag);
    this.open = tag;
  }

  add(kind: string): string {
    const [asks, tag] = [formFor(this.rules, kind), tagFor(casualId())];
    this.change({ pages: [...this.pages, { tag, kind, data: asks && blankFor(asks) }] });
    return tag;
  }

  write(tag: string, data: unknown): void {
    this.change({ pages: this.pages.map((page) => (page.tag === tag ? { ...page, data } : page)) });
  }

  remove(page: Page): void {
    const at = this.pages.indexOf(page);
    this.change({
      pages: this.pages.toSpliced(at, 1),
      bin: this.binWith({ label: this.labelOf(page), page, at }),
    });
  }

  /** Notes what is about to be taken out of the open page. */
  bin(label: string, path: Path, item: unknown): void {
    if (this.page) this.change({ bin: this.binWith({ label, tag: this.page.tag, path, item }) });
  }

  /** The newest first, so that every place is as it was when its thing was taken. */
  putBack(): void {
    const last = this.saved.bin?.at(-1);
    if (!last) return;
    const pages =
      'page' in last
        ? this.pages.toSpliced(last.at, 0, last.page)
        : this.pages.map((page) =>
            page.tag === last.tag ? { ...page, data: withPutBack(page.data, last.path, last.item) } : page,
          );
    this.change({ pages, bin: this.saved.bin?.slice(0, -1) });
    this.open = 'page' in last ? last.page.tag : last.tag;
  }

  private binWith(binned: Binned): Binned[] {
    return [...(this.saved.bin ?? []), binned].slice(-mostBinned);
  }
}
