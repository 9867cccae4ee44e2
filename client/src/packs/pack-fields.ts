import { isRecord } from '@cantina/shared/engine/records.ts';
import { nameOf } from '@cantina/shared/packs/check.ts';
import { oneOf, type Control, type FormField, type Member } from '@cantina/shared/packs/form.ts';
import { bound, type Bound } from '../forms/bound.ts';
import * as ask from '../forms/fields.ts';
import type { Draft } from './draft.svelte.ts';
import { blankFor, type Path } from './pages.ts';
import { withoutExample } from './problem-words.ts';

/** What the fields draw on: a pack's draft, or the table's packs for a scene's cue. */
export type Source = Pick<Draft, 'rules' | 'choicesOf'> & Partial<Pick<Draft, 'isGone' | 'bin' | 'invent'>>;

/** A value in the open page, and where it is. */
type Spot<T = unknown> = Bound<T> & { readonly path: Path };

function optionsOf(source: Source, asks: Control & { control: 'one' | 'reference' }): ask.Option<unknown>[] {
  return (asks.control === 'one' ? asks.choices : source.choicesOf(asks.kind)).map(({ id, name }) => [
    id,
    name,
  ]);
}

/** Describes the form for a record of a pack, from what its schema asks. */
export function recordFields(
  source: Source,
  fields: readonly FormField[],
  { value, set, path }: Spot,
): ask.Fields {
  const record = isRecord(value) ? value : {};
  return fields.map(({ key, label, asks, required, usual }) => {
    const own = source.isGone?.(record[key]) ? undefined : record[key];
    const at = bound<unknown>(own ?? usual, (next) => set({ ...record, [key]: next }));
    return valueFields(source, { label, asks, required, usual }, { ...at, path: [...path, key] });
  });
}

function valueFields(
  source: Source,
  { label, asks, required, usual }: Omit<FormField, 'key'>,
  at: Spot,
): ask.Field | ask.Fields {
  const { value, set, path } = at;
  const optional = !required && usual === undefined;
  if (optional && value === undefined && (asks.control === 'number' || asks.control === 'record'))
    return ask.button(`Add: ${label}`, () => set(asks.control === 'number' ? Math.max(asks.least, 0) : {}), {
      look: 'quiet',
      icon: 'add',
    });
  switch (asks.control) {
    case 'text':
      // A box that is emptied shows what stands in for it.
      return ask.text(label, bound(String(value ?? ''), set), {
        long: asks.long,
        placeholder: String(usual ?? ''),
      });
    case 'number': {
      const field = ask.draftNumber(label, bound(Number(value ?? 0), set), asks.most, asks.least);
      const leaveOut = (): void => {
        source.bin?.(label, path, value);
        set(undefined);
      };
      return optional ? ask.removable(`Leave out: ${label}`, leaveOut, field) : field;
    }
    case 'switch':
      return ask.toggle(label, bound(value === true, set));
    case 'one':
    case 'reference': {
      const [options, picked] = [optionsOf(source, asks), String(value ?? '')];
      if (options.length <= 6)
        return ask.chips(label, options, [picked], (id, on) => set(on || !optional ? id : undefined));
      const all: ask.Option<unknown>[] = optional || picked === '' ? [['', 'None'], ...options] : options;
      return ask.menu(label, bound<unknown>(picked, set), all);
    }
    case 'record':
      return ask.group('set', label, recordFields(source, asks.fields, at));
    case 'list':
      return listFields(source, label, asks.of, { value: Array.isArray(value) ? value : [], set, path });
    case 'variant': {
      const member = memberOf(asks.members, value);
      const starters = asks.members.map((each): ask.Option<unknown> => [
        each === member ? value : starterOf(source, each),
        each.name,
      ]);
      return [ask.menu(label, at, starters), member && recordFields(source, member.fields, at)];
    }
  }
}

function memberOf(members: readonly Member[], item: unknown): Member | undefined {
  return members.find(({ id }) => isRecord(item) && id === item.kind);
}

export function starterOf(source: Source, { id, fields }: Member): object {
  return (
    source.rules.packs?.starters?.[id]?.[1] ??
    Object.assign({ kind: id }, blankFor({ control: 'record', fields }))
  );
}

function listFields(source: Source, label: string, of: Control, at: Spot<unknown[]>): ask.Field | ask.Fields {
  const { value: items, set } = at;
  const add = (item: unknown): unknown => set([...items, item]);
  if (of.control === 'one') return ask.some(label, at, optionsOf(source, of));
  if (of.control === 'reference') {
    const noun = source.rules.packs?.kinds[of.kind]?.words[0] ?? 'thing';
    const invent = (): unknown => source.invent?.(of.kind, add);
    return [
      ask.some(label, at, optionsOf(source, of)),
      source.invent && ask.button(`Invent ${oneOf(noun)} for this list`, invent, { icon: 'add' }),
    ];
  }
  const list = withoutExample(label);
  const members = of.control === 'variant' ? of.members : [];
  const rows = items.map((item, index) => {
    const spot: Spot = {
      value: item,
      set: (next) => set(items.with(index, next)),
      path: [...at.path, index],
    };
    const member = memberOf(members, item);
    const fields = of.control === 'record' ? of.fields : member?.fields;
    const place = `${index + 1} of ${items.length}`;
    const row = fields
      ? ask.group('panel', member?.name ?? place, [
          recordFields(source, fields, spot),
          fields.length === 0 && ask.note('It needs nothing more.'),
        ])
      : ask.group('set', '', [
          valueFields(source, { label: place, asks: of, required: true, usual: undefined }, spot),
        ]);
    const remove = (): void => {
      source.bin?.(
        (typeof item === 'string' ? item.trim() : nameOf(item)) || member?.name || `${list} (${index + 1})`,
        spot.path,
        item,
      );
      set(items.toSpliced(index, 1));
    };
    return ask.removable(`${list}: remove number ${index + 1}`, remove, row);
  });
  const starters = members.map((member): ask.Option<unknown> => [starterOf(source, member), member.name]);
  return ask.group('set', label, [
    rows,
    of.control === 'variant'
      ? ask.menu(`Add to “${list}”`, bound<unknown>(null, add), [[null, 'Pick one…'], ...starters])
      : ask.button(`Add to “${list}”`, () => add(blankFor(of)), { icon: 'add' }),
  ]);
}
