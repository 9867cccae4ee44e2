<script lang="ts">
  import { useTable } from '../table/context.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';

  const { class: look }: { class?: string } = $props();
  const context = useTable();
  let open = $state(false);
</script>

{#if context.live && context.viewer.role !== 'watcher'}
  <button class={look} onclick={() => (open = true)}>
    <Icon name="favourite" />Pick your favourite moment
  </button>
{/if}
{#if open}
  <Lazy load={() => import('./Favourites.svelte')}>
    {#snippet children({ default: Favourites })}<Favourites onclose={() => (open = false)} />{/snippet}
  </Lazy>
{/if}
