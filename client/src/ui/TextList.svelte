<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import IconButton from './IconButton.svelte';
  import TextForm from './TextForm.svelte';

  const {
    label,
    items,
    onchange,
  }: { label: string; items: readonly string[]; onchange: (items: string[]) => Promise<unknown> } = $props();
</script>

{#each items as item, index (index)}
  <div class="row">
    <span class="grow">{item}</span>
    <IconButton
      icon="delete"
      label="Remove {item}"
      onclick={() => onchange(items.filter((_, other) => other !== index))}
    />
  </div>
{/each}
<TextForm {label} action="Add" most={limits.line} onsubmit={(text) => onchange([...items, text])} />
