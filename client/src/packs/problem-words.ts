import { nameOf } from '@cantina/shared/packs/check.ts';
import { isRecord } from '@cantina/shared/engine/records.ts';
import { formFor, type Control, type FormField } from '@cantina/shared/packs/form.ts';
import type { PackProblem } from '@cantina/shared/packs/problems.ts';
import type { Draft } from './draft.svelte.ts';

function fieldsIn(asks: Control | undefined, value: unknown): readonly FormField[] {
  if (asks?.control === 'variant')
    return asks.members.find(({ id }) => isRecord(value) && id === value.kind)?.fields ?? [];
  return asks?.control === 'record' ? asks.fields : [];
}

/** A label, short enough to quote. */
export function withoutExample(label: string): string {
  return label.replace(/, (such as|each in) .*/, '');
}

/** The reader names places in a file. This names them as the form does: "The Hunt, Scenes (1): “Title” is missing." */
export function inFormWords(draft: Draft, { path, message }: PackProblem): string {
  const [kind = '', index, ...steps] = path.split('.');
  const page = draft.of(kind)[Number(index)];
  if (!page && kind === '' && draft.pages.length === 0)
    return 'The pack is empty. Add something to it first.';
  if (!page) return message.replace(/^“(name|by|about)”/, (_, key: keyof typeof cover) => `“${cover[key]}”`);
  const places = [draft.labelOf(page)];
  let [asks, value] = [formFor(draft.rules, kind), page.data];
  let [fields, label] = [fieldsIn(asks, value), ''];
  for (const step of steps) {
    if (asks?.control === 'list') {
      [asks, value] = [asks.of, Array.isArray(value) ? value[Number(step)] : undefined];
      places.push(nameOf(value) || `${label} (${Number(step) + 1})`);
    } else {
      fields = fieldsIn(asks, value);
      const field = fields.find(({ key }) => key === step);
      [asks, label, value] = [
        field?.asks,
        withoutExample(field?.label ?? ''),
        isRecord(value) ? value[step] : undefined,
      ];
    }
  }
  const cause = message.replace(/^Item \d+ of “\w+”/, 'It').replace(/“(\w+)”/g, (whole, word: string) => {
    const field = fields.find(({ key }) => key === word);
    return field ? `“${withoutExample(field.label)}”` : whole;
  });
  return `${places.join(', ')}: ${cause}`;
}

/** What the form calls a pack's own fields. */
export const cover = { name: 'The pack’s name', by: 'Who made it', about: 'A line about it' };
