<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import OwnSheets from '../../table/layout/OwnSheets.svelte';
  import Clocks from '../../table/scene/Clocks.svelte';
  import { useGame } from './context.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import Cards from './Cards.svelte';
  import Inspect from './Inspect.svelte';

  const context = useGame();
  let looking = $state<Id>();
</script>

{#if context.isMc}
  <Lazy load={() => import('./desk/FightDesk.svelte')}>
    {#snippet children({ default: FightDesk })}<FightDesk />{/snippet}
  </Lazy>
{:else}
  {#if context.view.game.settings.map}
    <div class="cards"><Cards onpick={(who) => (looking = who)} /></div>
    <Clocks />
  {/if}
  <OwnSheets />
  {#if looking}<Inspect who={looking} onclose={() => (looking = undefined)} />{/if}
{/if}

<style>
  .cards {
    display: none;
  }
  @media (max-height: 46rem) and (max-width: 50rem), (max-height: 32rem) {
    .cards {
      display: block;
    }
  }
</style>
