<script lang="ts">
  import { isRecord } from '@cantina/shared/engine/records.ts';
  import type { FormField } from '@cantina/shared/packs/form.ts';
  import type { Draft } from './draft.svelte.ts';
  import Field from './Field.svelte';

  const {
    draft,
    fields,
    value,
    onchange,
  }: { draft: Draft; fields: readonly FormField[]; value: unknown; onchange: (value: unknown) => void } =
    $props();
  const record = $derived(isRecord(value) ? value : {});
</script>

{#each fields as { key, label, asks, required, usual } (key)}
  <Field
    {draft}
    {label}
    {asks}
    value={record[key] ?? usual}
    optional={!required && usual === undefined}
    onchange={(next) => onchange({ ...record, [key]: next })}
  />
{/each}
