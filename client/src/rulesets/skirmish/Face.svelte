<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Portrait from '../../art/Portrait.svelte';
  import { useTable } from '../../table/context.svelte.ts';

  const { figure, size }: { figure: Id; size: number } = $props();
  const context = useTable();
  const look = $derived(context.lookOf(figure));
</script>

{#if look}<Portrait {look} {size} />{/if}
