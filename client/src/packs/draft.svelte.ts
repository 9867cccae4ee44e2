import { isRecord, type ById } from '@cantina/shared/engine/records.ts';
import { kindsOf } from '@cantina/shared/packs/check.ts';
import { controlFor, type Choice, type Control } from '@cantina/shared/packs/form.ts';
import { packText } from '@cantina/shared/packs/write.ts';
import type { Kind } from '@cantina/shared/table/packs.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { recall, remember } from '../ui/storage.ts';

export interface Page {
  /** Other pages name this one by its tag, so that it can be renamed freely. */
  readonly tag: string;
  readonly kind: string;
  readonly data: unknown;
}

export function titleOf({ data }: Page): string {
  const title = isRecord(data) ? (data.name ?? data.title) : undefined;
  return typeof title === 'string' ? title.trim() : '';
}

/** The least that a form needs to show one of these. */
export function blankFor(asks: Control): unknown {
  switch (asks.control) {
    case 'record':
      return Object.fromEntries(
        asks.fields.filter(({ required }) => required).map(({ key, asks }) => [key, blankFor(asks)]),
      );
    case 'list':
      return asks.of.control === 'record' || asks.of.control === 'text' ? [blankFor(asks.of)] : [];
    case 'one':
      return asks.choices[0]?.id;
    case 'number':
      return Math.min(asks.most, Math.max(asks.least, 0));
    case 'switch':
      return false;
    default:
      return '';
  }
}

/** A pack being written in the form. The browser keeps it, so closing the form loses nothing. */
export class Draft {
  readonly kinds: ById<Kind>;
  name = $state('');
  pages = $state.raw<Page[]>([]);
  open = $state<string>();

  constructor(readonly rules: Ruleset) {
    this.kinds = kindsOf(rules);
    Object.assign(this, recall(`pack-draft.${rules.id}`, {}));
    this.open = this.pages[0]?.tag;
  }

  get title(): string {
    return this.name.trim() || (this.pages[0] && titleOf(this.pages[0])) || 'Our pack';
  }

  get text(): string {
    const named = (value: unknown): unknown => {
      if (Array.isArray(value)) return value.map(named);
      if (isRecord(value))
        return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, named(each)]));
      if (typeof value !== 'string' || !value.startsWith('\0')) return value;
      const page = this.pages.find(({ tag }) => tag === value);
      return page && titleOf(page);
    };
    const lists = Object.keys(this.kinds).map((kind) => [kind, this.of(kind).map(({ data }) => named(data))]);
    return packText({ name: this.title, game: this.rules.id, ...Object.fromEntries(lists) });
  }

  keep(): void {
    remember(`pack-draft.${this.rules.id}`, { name: this.name, pages: this.pages });
  }

  of(kind: string): Page[] {
    return this.pages.filter((page) => page.kind === kind);
  }

  asksFor(kind: string): Control | undefined {
    const item = this.kinds[kind]?.item;
    return item && controlFor(item);
  }

  labelOf(page: Page): string {
    return titleOf(page) || `New ${this.kinds[page.kind]?.words[0]}`;
  }

  /** What a field may name: this pack's own, then the game's. */
  choicesOf(kind: string): Choice[] {
    return [
      ...this.of(kind).map((page) => ({ id: page.tag, name: this.labelOf(page) })),
      ...Object.entries(this.kinds[kind]?.builtIn ?? {}).map(([id, { name }]) => ({ id, name })),
    ];
  }

  add(kind: string): string {
    const asks = this.asksFor(kind);
    // Nobody can type a null, so a tag is never mistaken for someone's words.
    const tag = `\0${Math.random()}`;
    this.pages = [...this.pages, { tag, kind, data: asks && blankFor(asks) }];
    return tag;
  }

  write(tag: string, data: unknown): void {
    this.pages = this.pages.map((page) => (page.tag === tag ? { ...page, data } : page));
  }

  remove(tag: string): void {
    this.pages = this.pages.filter((page) => page.tag !== tag);
    this.open = this.pages[0]?.tag;
  }
}
