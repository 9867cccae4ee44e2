<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { sheetOf } from '@cantina/shared/table/pictures/sheet.ts';
  import { standstill } from '@cantina/shared/table/state.ts';
  import Board from '../../table/scene/Board.svelte';
  import Dock from '../../table/actions/Dock.svelte';
  import Shown from '../../table/scene/Shown.svelte';
  import { useGame } from './context.ts';
  import Scroller from '../../table/layout/Scroller.svelte';
  import Temptation from '../../table/interruptions/Temptation.svelte';
  import Cards from './Cards.svelte';
  import Creator from './Creator.svelte';
  import Field from './Field.svelte';
  import Inspect from './Inspect.svelte';
  import JustNow from './JustNow.svelte';

  const context = useGame();
  const { game, table } = $derived(context.view);
  const playing = $derived(context.live !== undefined && context.own.length > 0 && !standstill(table));
  const tempted = $derived(context.waiting.find(({ temptation }) => temptation));
  const asked = $derived(playing && context.waiting.some(({ character }) => context.owns(character)));
  let looking = $state<Id>();
  const onpick = (who: Id): void => void (looking = who);
</script>

{#if context.live && context.viewer.role === 'player' && context.own.length === 0}
  <Scroller label="Pick a hero"><Creator ondone={() => undefined} /></Scroller>
{:else}
  <div class={['cards', { aside: playing && game.settings.map }]}><Cards {onpick} /></div>
  {#if !game.settings.map}
    <Scroller label="The table"><Board {onpick} /></Scroller>
  {:else if sheetOf(table)}
    <Scroller label="A picture"><Shown fills /></Scroller>
  {:else}
    {#if tempted?.temptation}<Temptation title={tempted.status} temptation={tempted.temptation} />{/if}
    <div class={['field', { aside: asked }]}><Field {onpick} /></div>
    {#if playing && !context.isMc && !asked}
      <div class="latest stack" role="group" aria-label="How things stand">
        <JustNow />
      </div>
    {/if}
  {/if}
  {#if playing}<Dock />{/if}
{/if}
{#if looking}<Inspect who={looking} onclose={() => (looking = undefined)} />{/if}

<style>
  .cards {
    flex: none;
    padding: 6px 8px 0;
  }
  .cards:empty {
    display: none;
  }
  .field {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  .latest {
    flex: 0 1 auto;
    margin-top: auto;
    gap: 4px;
    max-height: 24%;
    padding: 4px 8px;
    overflow-y: auto;
    font-size: 0.875rem;
  }
  .latest > :global(.panel) {
    padding: 2px 8px;
  }
  /* A phone has room for the map or a choice, and its cards are on the next tab. */
  @media (max-height: 46rem) and (max-width: 50rem), (max-height: 32rem) {
    .aside {
      display: none;
    }
  }
  /* On its side, the choice stands beside the map. */
  @media (max-height: 32rem) and (min-width: 34rem) {
    .field.aside {
      display: flex;
    }
  }
</style>
