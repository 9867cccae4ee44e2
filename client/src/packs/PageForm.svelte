<script lang="ts">
  import { bound } from '../forms/bound.ts';
  import * as ask from '../forms/fields.ts';
  import Form from '../forms/Form.svelte';
  import type { Draft, Page } from './draft.svelte.ts';
  import { recordFields } from './pack-fields.ts';
  import { lookFields } from './look-fields.ts';

  const { draft, page }: { draft: Draft; page: Page } = $props();
  const asks = $derived(draft.asksFor(page.kind));
  const all = $derived(asks?.control === 'record' ? asks.fields : []);
  const { questions, words } = $derived(draft.kinds[page.kind] ?? { questions: undefined, words: [] });
  const first = $derived(
    questions
      ? Object.entries(questions).flatMap(([key, label]) =>
          all.filter((field) => field.key === key).map((field) => ({ ...field, label })),
        )
      : all,
  );
  const rest = $derived(all.filter(({ key }) => !first.some((field) => field.key === key)));
  const data = $derived(bound(page.data, (next) => draft.write(page.tag, next)));
  const confirm = $derived({
    title: `Delete “${draft.labelOf(page)}”?`,
    text: 'This cannot be undone.',
    yes: 'Delete',
  });
  const fields = $derived([
    page.kind === 'looks'
      ? lookFields(page.tag, data)
      : [
          recordFields(draft, first, data),
          ask.group('fold', 'More choices', recordFields(draft, rest, data)),
        ],
    ask.button(`Delete this ${words[0]}`, () => draft.remove(page.tag), { look: 'danger', confirm }),
  ]);
</script>

<div class="stack"><Form {fields} /></div>
