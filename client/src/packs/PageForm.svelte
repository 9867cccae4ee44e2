<script lang="ts">
  import Confirm from '../ui/Confirm.svelte';
  import type { Draft, Page } from './draft.svelte.ts';
  import Fields from './Fields.svelte';

  const { draft, page }: { draft: Draft; page: Page } = $props();
  const asks = $derived(draft.asksFor(page.kind));
  const fields = $derived(asks?.control === 'record' ? asks.fields : []);
  const { questions, words } = $derived(draft.kinds[page.kind] ?? { questions: undefined, words: [] });
  const first = $derived(
    questions
      ? Object.entries(questions).flatMap(([key, label]) =>
          fields.filter((field) => field.key === key).map((field) => ({ ...field, label })),
        )
      : fields,
  );
  const rest = $derived(fields.filter(({ key }) => !first.some((field) => field.key === key)));
  let deleting = $state(false);
  const onchange = (data: unknown): void => draft.write(page.tag, data);
</script>

<div class="stack">
  <Fields {draft} fields={first} value={page.data} {onchange} />
  {#if rest.length > 0}
    <details>
      <summary>More choices</summary>
      <div class="stack"><Fields {draft} fields={rest} value={page.data} {onchange} /></div>
    </details>
  {/if}
  <button class="danger" onclick={() => (deleting = true)}>Delete this {words[0]}</button>
</div>

{#if deleting}
  <Confirm
    title="Delete “{draft.labelOf(page)}”?"
    yes="Delete"
    onyes={() => draft.remove(page.tag)}
    onclose={() => (deleting = false)}
  >
    <p>This cannot be undone.</p>
  </Confirm>
{/if}
