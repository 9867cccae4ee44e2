<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Portrait from '../../art/Portrait.svelte';
  import { useGame } from './context.ts';

  const { figure, size }: { figure: Id; size: number } = $props();
  const context = useGame();
  const look = $derived(context.lookOf(figure));
</script>

{#if look}<Portrait {look} {size} />{/if}
