<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import IconButton from './IconButton.svelte';
  import { recall, remember } from './storage.ts';

  const { id, children }: { id: string; children: Snippet } = $props();
  let shown = $state(false);

  onMount(() => {
    shown = !recall(`hint.${id}`, false);
    remember(`hint.${id}`, true);
  });
</script>

{#if shown}
  <div class="hint row" role="note">
    <Icon name="coach" />
    <small class="grow">{@render children()}</small>
    <IconButton icon="cancel" label="Hide this hint" onclick={() => (shown = false)} />
  </div>
{/if}

<style>
  .hint {
    padding-left: 10px;
    border-radius: 10px;
    border: 1px dashed var(--edge);
    background: var(--panel);
  }
  small {
    padding: 4px 0;
  }
</style>
