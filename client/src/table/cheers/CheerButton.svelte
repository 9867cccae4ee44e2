<script lang="ts">
  import { mayCheer } from '@cantina/shared/table/cheers.ts';
  import { useTable } from '../context.svelte.ts';
  import { statusOf } from '../status.ts';
  import CheerPicture from './CheerPicture.svelte';

  let { open = $bindable() }: { open: boolean } = $props();
  const context = useTable();
  const waiting = $derived(mayCheer(context.view.table, context.seat) && !statusOf(context).yours);

  $effect(() => {
    if (!waiting) open = false;
  });
</script>

{#if waiting}
  <button class="quiet tile" aria-expanded={open} onclick={() => (open = !open)}>
    <CheerPicture cheer="hooray" size={20} />Cheer
  </button>
{/if}
