<script lang="ts">
  import { formFor } from '@cantina/shared/packs/form.ts';
  import * as ask from '../forms/fields.ts';
  import Form from '../forms/Form.svelte';
  import type { Draft } from './draft.svelte.ts';
  import { lookFields } from './look-fields.ts';
  import { recordFields } from './pack-fields.ts';
  import type { Page } from './pages.ts';

  const { draft, page }: { draft: Draft; page: Page } = $props();
  const asks = $derived(formFor(draft.rules, page.kind));
  const all = $derived(asks?.control === 'record' ? asks.fields : []);
  const { questions, words } = $derived(draft.kinds[page.kind] ?? { questions: undefined, words: [] });
  const first = $derived(
    questions ? Object.keys(questions).flatMap((key) => all.filter((field) => field.key === key)) : all,
  );
  const rest = $derived(all.filter((field) => !first.includes(field)));
  const data = $derived({ value: page.data, set: (next: unknown) => draft.write(page.tag, next), path: [] });
  const fields = $derived([
    page.carried
      ? ask.note(
          `This ${words[0]} stays in the pack just as it is. To change it, tap Copy beside it on the Adventures tab.`,
        )
      : page.kind === 'looks'
        ? lookFields(page.tag, data)
        : [
            recordFields(draft, first, data),
            ask.group('fold', 'More choices', recordFields(draft, rest, data)),
          ],
    ask.button(`Delete this ${words[0]}`, () => draft.remove(page), { look: 'danger' }),
  ]);
</script>

<div class="stack"><Form {fields} /></div>
