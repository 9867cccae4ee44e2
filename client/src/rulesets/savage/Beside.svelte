<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Game } from '@cantina/shared/rulesets/savage/game.ts';
  import Clocks from '../../table/Clocks.svelte';
  import { usePlace } from '../../table/place.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import Cards from './Cards.svelte';
  import Inspect from './Inspect.svelte';
  import Sheet from './Sheet.svelte';

  const place = usePlace<Game>();
  let looking = $state<Id>();
</script>

{#if place.isMc}
  <Lazy load={() => import('./desk/FightDesk.svelte')}>
    {#snippet children({ default: FightDesk })}<FightDesk />{/snippet}
  </Lazy>
{:else}
  {#if place.view.game.settings.map}
    <div class="cards"><Cards onpick={(who) => (looking = who)} /></div>
    <Clocks />
  {/if}
  {#each place.own as { id } (id)}
    <div class="panel"><Sheet character={id} /></div>
  {:else}
    <p class="muted">Your hero’s sheet goes here, once you have picked one.</p>
  {/each}
  {#if looking}<Inspect who={looking} onclose={() => (looking = undefined)} />{/if}
{/if}

<style>
  .cards {
    display: none;
  }
  @media (max-height: 46rem) and (max-width: 50rem) {
    .cards {
      display: block;
    }
  }
</style>
