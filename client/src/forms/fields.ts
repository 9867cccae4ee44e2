import { limits } from '@cantina/shared/engine/limits.ts';
import { toggled, type ById, type Id } from '@cantina/shared/engine/records.ts';
import { inWords } from '@cantina/shared/engine/words.ts';
import { saving, type At, type Bound } from './bound.ts';
import type { Dressing } from '../looks/dressing.ts';

export type Option<T> = readonly [value: T, label: string, icon?: string | undefined];

interface Choice {
  readonly label: string;
  readonly icon: string | undefined;
  readonly on: boolean;
  readonly tap: () => unknown;
}

interface Typing {
  readonly most?: number | undefined;
  readonly required?: boolean;
  readonly long?: boolean;
  readonly placeholder?: string;
}

interface Pressing {
  readonly look?: 'primary' | 'danger' | 'quiet';
  readonly icon?: string;
  /** Asked first. */
  readonly confirm?: { readonly title: string; readonly text: string; readonly yes: string };
}

type Layout = 'fold' | 'set' | 'panel' | 'wrap' | 'boxes';
type Range = { readonly min: number; readonly max: number };

/** One of a list's items. Its `label` is for its bin. */
interface Row {
  readonly label: string;
  readonly item: unknown;
  readonly field: Field;
  readonly remove: () => unknown;
}

/** One part of a form. Form.svelte draws it, and the functions below describe it. */
export type Field = { readonly label: string } & (
  | ({ readonly is: 'number'; readonly eager?: boolean } & Bound<number> & Range)
  | ({ readonly is: 'box'; readonly blank?: string } & Bound<number> & Range)
  | ({ readonly is: 'toggle'; readonly detail: string | undefined } & Bound<boolean>)
  | ({ readonly is: 'text' } & Bound<string> & Typing)
  | ({ readonly is: 'entry'; readonly action: string; readonly most: number } & Bound<string>)
  | { readonly is: 'chips' | 'menu'; readonly choices: readonly Choice[] }
  | ({ readonly is: 'button'; readonly run: () => unknown } & Pressing)
  | { readonly is: 'look'; readonly dressing: Dressing | undefined }
  | { readonly is: 'note'; readonly look: string }
  | { readonly is: 'group'; readonly layout: Layout; readonly fields: Fields }
  | { readonly is: 'removable'; readonly field: Field; readonly remove: () => unknown }
  | {
      readonly is: 'rows';
      readonly rows: readonly Row[];
      readonly full: boolean;
      insert(at: number, item: unknown): unknown;
    }
);

/** `false` and the like are left out, so a field can follow a condition and `&&`. */
export type Fields = readonly (Field | Fields | false | null | undefined)[];

export interface FormSheet {
  readonly title: string;
  readonly icon: string;
  readonly fields: Fields;
  readonly actions: Fields;
}

/** Options from their words, in that order. */
export function named<T extends string>(words: Readonly<Record<T, string>>): Option<T>[] {
  const options: Option<T>[] = [];
  for (const id in words) options.push([id, words[id]]);
  return options;
}

export function byName(all: ById<{ readonly name: string }>): Option<Id>[] {
  return Object.entries(all).map(([id, { name }]) => [id, name]);
}

/** Options whose ids are words already. */
export function titled<T extends string>(ids: readonly T[]): Option<T>[] {
  return ids.map((id) => [id, inWords(id)]);
}

export function number(label: string, at: Bound<number>, max: number, min = 0): Field {
  return { is: 'number', label, ...at, min, max };
}

/** Set at every key. */
export function draftNumber(label: string, at: Bound<number>, max: number, min = 0): Field {
  return { is: 'number', label, ...at, min, max, eager: true };
}

/** A number to type, which is NaN while it is empty. */
export function box(label: string, at: Bound<number>, max: number, min = 0): Field {
  return { is: 'box', label, ...at, min, max };
}

export function optionalBox(
  label: string,
  at: Bound<number | undefined>,
  max: number,
  blank: string,
  min = 0,
): Field {
  const set = (value: number): unknown => at.set(Number.isNaN(value) ? undefined : value);
  return { is: 'box', label, value: at.value ?? NaN, set, min, max, blank };
}

export function toggle(label: string, at: Bound<boolean>, detail?: string): Field {
  return { is: 'toggle', label, ...at, detail };
}

/** Set at every key. */
export function text(label: string, at: Bound<string>, typing: Typing = {}): Field {
  return { is: 'text', label, ...at, ...typing };
}

export function name(at: Bound<string>, label = 'Name'): Field {
  return text(label, at, { most: limits.name, required: true });
}

/** Set when its button is pressed. */
export function entry(label: string, action: string, at: Bound<string>, most: number = limits.line): Field {
  return { is: 'entry', label, action, ...at, most };
}

export function rename(at: Bound<string>): Field {
  return entry('Name', 'Rename', at, limits.name);
}

/** Chips with a meaning of their own for each tap. */
export function chips<T>(
  label: string,
  options: readonly Option<T>[],
  picked: readonly unknown[],
  pick: (value: T, on: boolean) => unknown,
): Field & { is: 'chips' | 'menu' } {
  const choices = options.map(([value, label, icon]) => {
    const on = picked.includes(value);
    return { label, icon, on, tap: () => pick(value, !on) };
  });
  return { is: 'chips', label, choices };
}

type Options<T> = readonly Option<NoInfer<T>>[];

export function one<T>(label: string, at: Bound<unknown, T>, options: Options<T>): ReturnType<typeof chips> {
  return chips(label, options, [at.value], (value, on) => on && at.set(value));
}

export function menu<T>(label: string, at: Bound<unknown, T>, options: Options<T>): Field {
  return { ...one(label, at, options), is: 'menu' };
}

/** A second tap clears it. */
export function oneOrNone<T>(label: string, at: Bound<unknown, T | null>, options: Options<T>): Field {
  return chips(label, options, [at.value], (value, on) => at.set(on ? value : null));
}

export function some<T>(label: string, at: Bound<readonly NoInfer<T>[], T[]>, options: Options<T>): Field {
  return chips(label, options, at.value, (value, on) => at.set(toggled(at.value, value, on)));
}

export function button(label: string, run: () => unknown, pressing: Pressing = {}): Field {
  return { is: 'button', label, run, ...pressing };
}

/** A button that opens the look picker. */
export function look(dressing: Dressing | undefined): Field {
  return { is: 'look', label: '', dressing };
}

export function note(label: string, look = 'muted'): Field {
  return { is: 'note', label, look };
}

export function group(layout: Layout, label: string, fields: Fields): Field {
  return { is: 'group', layout, label, fields };
}

export function removable(label: string, remove: () => unknown, field: Field): Field {
  return { is: 'removable', label, remove, field };
}

/** A list's items, each with a bin that has a way back. */
function rows<Item>(
  { value, set }: Bound<readonly Item[], Item[]>,
  label: string,
  most: number,
  rowOf: (item: Item, at: number) => [name: string, field: Field],
): Field {
  const all = value.map((item, at): Row => {
    const [name, field] = rowOf(item, at);
    return { label: name, item, field, remove: () => set(value.toSpliced(at, 1)) };
  });
  return {
    is: 'rows',
    label,
    rows: all,
    full: value.length >= most,
    insert: (at, item: Item) => set(value.toSpliced(at, 0, item)),
  };
}

/** Lines of text, each added with a button. */
export function lines(label: string, { value, set }: Bound<readonly string[], string[]>): Fields {
  return [
    rows({ value, set }, label, Infinity, (line) => [line, note(line, '')]),
    entry(label, 'Add', { value: '', set: (line) => set([...value, line]) }),
  ];
}

/** Records of one sort, such as attacks. */
export function list<Item>(
  { noun, add, most, row }: { noun: string; add: string; most: number; row?: boolean },
  { value, set }: Bound<Item[]>,
  blank: NoInfer<Item>,
  fields: (at: At<Item>, label: string) => Fields,
): Fields {
  return [
    rows({ value, set }, noun, most, (item, index) => {
      const at = saving(item, (change) => set(value.with(index, { ...item, ...change })));
      const label = `${noun} ${index + 1}`;
      const panel = row ? group('boxes', '', fields(at, label)) : group('panel', label, fields(at, label));
      return [label, panel];
    }),
    value.length < most && button(add, () => set([...value, blank]), { icon: 'add' }),
  ];
}

/** Each with a key that lasts while others come and go, so that focus and half-typed words stay put. */
export function shown(fields: Fields): Map<string, Field> {
  const flat = (each: Fields[number]): Field[] => (!each ? [] : 'is' in each ? [each] : each.flatMap(flat));
  const keyed = new Map<string, Field>();
  for (const field of flat(fields)) {
    let key = `${field.is} ${field.label}`;
    while (keyed.has(key)) key += '+';
    keyed.set(key, field);
  }
  return keyed;
}
