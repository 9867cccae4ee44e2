import { inWords } from '@cantina/shared/engine/words.ts';
import type { Control, FormField } from '@cantina/shared/packs/form.ts';
import type { PackProblem } from '@cantina/shared/packs/problems.ts';
import type { Draft } from './draft.svelte.ts';

function fieldsIn(asks: Control | undefined): readonly FormField[] {
  if (asks?.control === 'variant') return asks.members.flatMap(({ fields }) => fields);
  return asks?.control === 'record' ? asks.fields : [];
}

/** The reader names places in a file. This names them as the form does: "The Hunt, scene 1: “Title” is missing." */
export function inFormWords(draft: Draft, { path, message }: PackProblem): string {
  const [kind = '', index, ...steps] = path.split('.');
  const page = draft.of(kind)[Number(index)];
  if (!page) return message;
  const places = [draft.labelOf(page)];
  let asks = draft.asksFor(kind);
  let labels = new Map(
    fieldsIn(asks).map(({ key, label }) => [key, draft.kinds[kind]?.questions?.[key] ?? label]),
  );
  for (const [at, step] of steps.entries()) {
    if (asks?.control === 'list') {
      places.push(
        `${inWords(steps[at - 1] ?? '')
          .toLowerCase()
          .replace(/s$/, '')} ${Number(step) + 1}`,
      );
      asks = asks.of;
    } else {
      if (at > 0) labels = new Map(fieldsIn(asks).map(({ key, label }) => [key, label]));
      asks = fieldsIn(asks).find(({ key }) => key === step)?.asks;
    }
  }
  const cause = message
    .replace(/^Item \d+ of “\w+”/, 'It')
    .replace(/“(\w+)”/g, (whole, key: string) => (labels.has(key) ? `“${labels.get(key)}”` : whole));
  return `${places.join(', ')}: ${cause}`;
}
