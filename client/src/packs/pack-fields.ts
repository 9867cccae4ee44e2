import { isRecord } from '@cantina/shared/engine/records.ts';
import type { Control, FormField, Member } from '@cantina/shared/packs/form.ts';
import { bound, type Bound } from '../forms/bound.ts';
import * as ask from '../forms/fields.ts';
import { blankFor, type Draft } from './draft.svelte.ts';

function optionsOf(draft: Draft, asks: Control & { control: 'one' | 'reference' }): ask.Option<unknown>[] {
  return (asks.control === 'one' ? asks.choices : draft.choicesOf(asks.kind)).map(({ id, name }) => [
    id,
    name,
  ]);
}

/** Describes the form for a record of a pack, from what its schema asks. */
export function recordFields(
  draft: Draft,
  fields: readonly FormField[],
  { value, set }: Bound<unknown>,
): ask.Fields {
  const record = isRecord(value) ? value : {};
  return fields.map(({ key, label, asks, required, usual }) => {
    const at = bound<unknown>(record[key] ?? usual, (next) => set({ ...record, [key]: next }));
    return valueFields(draft, label, asks, at, !required && usual === undefined);
  });
}

function valueFields(
  draft: Draft,
  label: string,
  asks: Control,
  at: Bound<unknown>,
  optional = false,
): ask.Field | ask.Fields {
  const { value, set } = at;
  if (optional && value === undefined && (asks.control === 'number' || asks.control === 'record'))
    return ask.button(`Add: ${label}`, () => set(asks.control === 'number' ? Math.max(asks.least, 0) : {}), {
      look: 'quiet',
      icon: 'add',
    });
  switch (asks.control) {
    case 'text':
      return ask.text(label, bound(String(value ?? ''), set), { long: asks.long });
    case 'number': {
      const field = ask.number(label, bound(Number(value ?? 0), set), asks.most, asks.least);
      return optional ? ask.removable(`Leave out: ${label}`, () => set(undefined), field) : field;
    }
    case 'switch':
      return ask.toggle(label, bound(value === true, set));
    case 'one':
    case 'reference': {
      const options = optionsOf(draft, asks);
      if (options.length <= 6)
        return ask.chips(label, options, [value], (id, on) => set(on || !optional ? id : undefined));
      const all: ask.Option<unknown>[] = optional || !value ? [['', 'None'], ...options] : options;
      return ask.menu(label, bound<unknown>(value ?? '', set), all);
    }
    case 'record':
      return ask.group('set', label, recordFields(draft, asks.fields, at));
    case 'list':
      return listFields(draft, label, asks.of, bound(Array.isArray(value) ? value : [], set));
    case 'variant':
      return listFields(
        draft,
        label,
        asks,
        bound(value ? [value] : [], (items) => set(items.at(-1))),
      );
  }
}

function listFields(draft: Draft, label: string, of: Control, at: Bound<unknown[]>): ask.Field | ask.Fields {
  const { value: items, set } = at;
  const add = (item: unknown): unknown => set([...items, item]);
  if (of.control === 'one') return ask.some(label, at, optionsOf(draft, of));
  if (of.control === 'reference') {
    const invent = (): void => {
      const tag = draft.add(of.kind);
      add(tag);
      draft.open = tag;
    };
    const words = `Invent a ${draft.kinds[of.kind]?.words[0]} for this list`;
    return [ask.some(label, at, optionsOf(draft, of)), ask.button(words, invent, { icon: 'add' })];
  }
  const members = of.control === 'variant' ? of.members : [];
  const starterOf = ({ id, name, fields }: Member): readonly [string, object] =>
    draft.rules.packs?.starters?.[id] ?? [
      name,
      Object.assign({ kind: id }, blankFor({ control: 'record', fields })),
    ];
  const rows = items.map((item, index) => {
    const at = bound(item, (next) => set(items.with(index, next)));
    const member = members.find(({ id }) => isRecord(item) && id === item.kind);
    const fields = of.control === 'record' ? of.fields : member?.fields;
    const title = member ? starterOf(member)[0] : `${index + 1} of ${items.length}`;
    const plain = !fields && of.control !== 'variant' && valueFields(draft, `${label} ${index + 1}`, of, at);
    const row = fields
      ? ask.group('panel', title, recordFields(draft, fields, at))
      : ask.group('set', '', [plain]);
    return ask.removable(`${label}: remove number ${index + 1}`, () => set(items.toSpliced(index, 1)), row);
  });
  const starters = members.map(starterOf).map(([name, item]): ask.Option<unknown> => [item, name]);
  return ask.group('set', label, [
    rows,
    of.control === 'variant'
      ? ask.menu(`Add to “${label}”`, bound<unknown>(null, add), [[null, 'Pick one…'], ...starters])
      : ask.button(`Add to “${label}”`, () => add(blankFor(of)), { icon: 'add' }),
  ]);
}
