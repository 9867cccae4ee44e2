import { isRecord } from '@cantina/shared/engine/records.ts';
import { nameOf } from '@cantina/shared/packs/check.ts';
import { formFor, type Control } from '@cantina/shared/packs/form.ts';
import { idFrom } from '@cantina/shared/packs/spelling.ts';
import { writtenLists } from '@cantina/shared/packs/write-stored.ts';
import type { Pack } from '@cantina/shared/table/packs.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';

/** One thing in a pack, as the form holds it. */
export interface Page {
  /** Other pages name this one by its tag, so that it can be renamed freely. */
  readonly tag: string;
  readonly kind: string;
  readonly data: unknown;
  /** It is written somewhere else, and the form only carries it along. */
  readonly carried?: boolean;
}

/** Nobody can type a null, so a tag is never mistaken for someone's words. */
export function tagFor(words: string | number): string {
  return `\0${words}`;
}

export function isTag(value: unknown): value is string {
  return typeof value === 'string' && value.startsWith('\0');
}

/** Adventures have an editor of their own. */
export function isWrittenHere(rules: Ruleset, kind: string): boolean {
  return kind === 'looks' || rules.packs?.kinds[kind] !== undefined;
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

function ownIdOf(data: unknown): string | undefined {
  return isRecord(data) && typeof data.id === 'string' ? data.id : undefined;
}

export function pagesOf(rules: Ruleset, pack: Pack): Page[] {
  const tagged = (asks: Control | undefined, value: unknown): unknown => {
    if (asks?.control === 'reference')
      return pack.content[asks.kind]?.some(({ id }) => id === value)
        ? tagFor(`${asks.kind} ${value}`)
        : value;
    if (asks?.control === 'list' && Array.isArray(value)) return value.map((each) => tagged(asks.of, each));
    if (asks?.control !== 'record' || !isRecord(value)) return value;
    const fields = Object.entries(value).map(([key, each]) => [
      key,
      tagged(asks.fields.find((field) => field.key === key)?.asks, each),
    ]);
    return Object.fromEntries(fields);
  };
  return Object.entries(writtenLists(rules, pack)).flatMap(([kind, items]) =>
    items.map((data): Page => {
      const tag = tagFor(`${kind} ${ownIdOf(data)}`);
      return isWrittenHere(rules, kind)
        ? { tag, kind, data: tagged(formFor(rules, kind), data) }
        : { tag, kind, data, carried: true };
    }),
  );
}

/** A thing keeps its id when it is renamed, so a new one that takes the old name needs another. */
function idAmong(pages: readonly Page[], { kind, data }: Page): string {
  const [own, name] = [ownIdOf(data), nameOf(data)];
  if (own !== undefined) return own;
  const isTaken = (id: string): boolean =>
    pages.some((other) => other.kind === kind && ownIdOf(other.data) === id && nameOf(other.data) !== name);
  let id = idFrom(name);
  for (let number = 2; isTaken(id); number++) id = idFrom(`${name.slice(0, 40)} ${number}`);
  return id;
}

/** A file's lists, with a name or an id in place of each tag. */
export function listsOf(pages: readonly Page[], kinds: readonly string[]): Record<string, unknown[]> {
  const named = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(named);
    if (isRecord(value))
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, named(each)]));
    if (!isTag(value)) return value;
    const page = pages.find(({ tag }) => tag === value);
    if (!page) return undefined;
    const [id, name] = [idAmong(pages, page), nameOf(page.data)];
    return id === idFrom(name) ? name : id;
  };
  const written = (page: Page): unknown => Object.assign({ id: idAmong(pages, page) }, named(page.data));
  return Object.fromEntries(
    kinds.map((kind) => [kind, pages.filter((page) => page.kind === kind).map(written)]),
  );
}

/** Where a value is in a page. A number is a place in a list. */
export type Path = readonly (string | number)[];

/** Puts back what was taken from a path, around whatever has been written since. */
export function withPutBack(data: unknown, [step, ...rest]: Path, item: unknown): unknown {
  if (step === undefined) return item;
  if (typeof step === 'string') {
    const record = isRecord(data) ? data : {};
    return { ...record, [step]: withPutBack(record[step], rest, item) };
  }
  const list: unknown[] = Array.isArray(data) ? data : [];
  return rest.length === 0
    ? list.toSpliced(step, 0, item)
    : list.toSpliced(step, 1, withPutBack(list[step], rest, item));
}
