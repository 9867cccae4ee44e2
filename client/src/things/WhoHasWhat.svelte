<script lang="ts">
  import { useHoldings } from './holdings.svelte.ts';
  import ThingGrid from './ThingGrid.svelte';

  const holdings = useHoldings();
</script>

{#each [...holdings.carriers, undefined] as carrier (carrier?.id)}
  {const things = $derived(holdings.heldBy(carrier?.id))}
  {#if things.length > 0}
    <h3>{carrier ? `${carrier.name} carries` : 'For anyone to pick up'}</h3>
    <ThingGrid {things} />
  {/if}
{/each}
