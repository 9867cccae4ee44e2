<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { carriersIn } from '@cantina/shared/table/things/carried.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { useHoldings } from './holdings.svelte.ts';
  import Purse from './Purse.svelte';
  import QuickGift from './QuickGift.svelte';
  import ThingGrid from './ThingGrid.svelte';

  /** What a hero or a figure has, or else a commander's figures. */
  const { character }: { character: Id } = $props();
  const [context, holdings] = [useTable(), useHoldings()];
  const { overview } = context.screens;
  const money = overview.pockets?.money;
  const self = $derived(carriersIn(overview, context.view.game).find(({ id }) => id === character));
  const carriers = $derived(self?.gone ? [] : holdings.carryingFor(character));
  const laden = $derived(carriers.filter(({ id }) => holdings.heldBy(id).length > 0));
  const lying = $derived(holdings.heldBy().filter(({ leftBy }) => !self?.gone || leftBy?.id === character));
</script>

{#if self && !self.gone && context.isMc}<QuickGift carrier={self} />{/if}
{#if self && money}<Purse carrier={self} {money} />{/if}
{#each laden as { id, name } (id)}
  <h3>{name} carries</h3>
  <ThingGrid things={holdings.heldBy(id)} />
{:else}
  {#if !self?.gone}
    <p class="muted">
      {self ? `${self.name} carries nothing yet.` : 'None of these figures carries a treasure.'}
      {#if !context.isMc}Treasures from the story go here.{/if}
    </p>
  {:else if lying.length === 0}
    <p class="muted">{self.name} has left nothing to pick up.</p>
  {/if}
{/each}
{#if lying.length > 0}
  <h3>For anyone to pick up</h3>
  <ThingGrid things={lying} />
{/if}
