import { isRecord } from '@cantina/shared/engine/records.ts';
import { nameOf } from '@cantina/shared/packs/check.ts';
import { oneOf, type Control, type FormField, type Member } from '@cantina/shared/packs/form.ts';
import { bound, type Bound } from '../forms/bound.ts';
import * as ask from '../forms/fields.ts';
import type { Draft } from './draft.svelte.ts';
import { blankFor, type Path } from './pages.ts';

/** A value in the open page, and where it is. */
type Spot<T = unknown> = Bound<T> & { readonly path: Path };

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
  { value, set, path }: Spot,
): ask.Fields {
  const record = isRecord(value) ? value : {};
  return fields.map(({ key, label, asks, required, usual }) => {
    const own = draft.isGone(record[key]) ? undefined : record[key];
    const at = bound<unknown>(own ?? usual, (next) => set({ ...record, [key]: next }));
    return valueFields(draft, { label, asks, required, usual }, { ...at, path: [...path, key] });
  });
}

function valueFields(
  draft: Draft,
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
        draft.bin(label, path, value);
        set(undefined);
      };
      return optional ? ask.removable(`Leave out: ${label}`, leaveOut, field) : field;
    }
    case 'switch':
      return ask.toggle(label, bound(value === true, set));
    case 'one':
    case 'reference': {
      const [options, picked] = [optionsOf(draft, asks), String(value ?? '')];
      if (options.length <= 6)
        return ask.chips(label, options, [picked], (id, on) => set(on || !optional ? id : undefined));
      const all: ask.Option<unknown>[] = optional || picked === '' ? [['', 'None'], ...options] : options;
      return ask.menu(label, bound<unknown>(picked, set), all);
    }
    case 'record':
      return ask.group('set', label, recordFields(draft, asks.fields, at));
    case 'list':
      return listFields(draft, label, asks.of, { value: Array.isArray(value) ? value : [], set, path });
    case 'variant': {
      const member = memberOf(asks.members, value);
      const starters = asks.members.map((each): ask.Option<unknown> => [
        each === member ? value : starterOf(draft, each),
        each.name,
      ]);
      return [ask.menu(label, at, starters), member && recordFields(draft, member.fields, at)];
    }
  }
}

function memberOf(members: readonly Member[], item: unknown): Member | undefined {
  return members.find(({ id }) => isRecord(item) && id === item.kind);
}

function starterOf(draft: Draft, { id, fields }: Member): object {
  return (
    draft.rules.packs?.starters?.[id]?.[1] ??
    Object.assign({ kind: id }, blankFor({ control: 'record', fields }))
  );
}

function listFields(draft: Draft, label: string, of: Control, at: Spot<unknown[]>): ask.Field | ask.Fields {
  const { value: items, set } = at;
  const add = (item: unknown): unknown => set([...items, item]);
  if (of.control === 'one') return ask.some(label, at, optionsOf(draft, of));
  if (of.control === 'reference') {
    const invent = (): void => {
      const tag = draft.add(of.kind);
      add(tag);
      draft.open = tag;
    };
    const words = `Invent ${oneOf(draft.kinds[of.kind]?.words[0] ?? 'thing')} for this list`;
    return [ask.some(label, at, optionsOf(draft, of)), ask.button(words, invent, { icon: 'add' })];
  }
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
          recordFields(draft, fields, spot),
          fields.length === 0 && ask.note('It needs nothing more.'),
        ])
      : ask.group('set', '', [
          valueFields(
            draft,
            { label: `${label} (${index + 1})`, asks: of, required: true, usual: undefined },
            spot,
          ),
        ]);
    const remove = (): void => {
      draft.bin(
        (typeof item === 'string' ? item.trim() : nameOf(item)) || member?.name || `${label} (${index + 1})`,
        spot.path,
        item,
      );
      set(items.toSpliced(index, 1));
    };
    return ask.removable(`${label}: remove number ${index + 1}`, remove, row);
  });
  const starters = members.map((member): ask.Option<unknown> => [starterOf(draft, member), member.name]);
  return ask.group('set', label, [
    rows,
    of.control === 'variant'
      ? ask.menu(`Add to “${label}”`, bound<unknown>(null, add), [[null, 'Pick one…'], ...starters])
      : ask.button(`Add to “${label}”`, () => add(blankFor(of)), { icon: 'add' }),
  ]);
}
