<script lang="ts">
  import { standstill } from '@cantina/shared/table/state.ts';
  import Board from './Board.svelte';
  import CatchUp from './CatchUp.svelte';
  import Dock from './Dock.svelte';
  import Halt from './Halt.svelte';
  import JustNow from './JustNow.svelte';
  import { usePlace } from './place.svelte.ts';
  import Scroller from './Scroller.svelte';
  import Shell from './Shell.svelte';

  const place = usePlace();
  const { Creator, Sheet } = place.kit;
  const { table, story } = $derived(place.view);
  const halted = $derived(standstill(table));
  const prompts = $derived(
    place.waiting.filter(({ character, on }) => on === 'player' && place.owns(character)),
  );
  const news = $derived([story.scene?.id, table.picture, table.session.number, place.own.length].join());
  const attention = $derived(
    halted ?? prompts[0]?.prompt ?? (story.scene?.reading ? story.scene.id : (table.picture ?? '')),
  );
</script>

{#snippet play()}
  <Scroller label="The table" top={news}>
    <CatchUp shown={!halted && place.own.length > 0} />
    {#if halted}
      <Halt />
    {:else if place.own.length === 0}
      <Creator ondone={() => undefined} />
    {:else}
      <Board><JustNow /></Board>
    {/if}
  </Scroller>
  {#if !halted && place.own.length > 0 && (!story.scene?.reading || prompts.length > 0)}<Dock />{/if}
{/snippet}

{#snippet sheets()}
  <Scroller label="Your sheet">
    {#each place.own as { id } (id)}
      <div class="panel"><Sheet character={id} /></div>
    {:else}
      <p class="muted">Your hero’s sheet goes here, once you have picked one.</p>
    {/each}
  </Scroller>
{/snippet}

{#snippet arena()}{#if place.arena}<place.arena.Main />{/if}{/snippet}

{#snippet beside()}
  {#if place.arena}<Scroller label={place.arena.sideLabel}><place.arena.Side /></Scroller>{/if}
{/snippet}

<Shell
  main={{ label: 'Play', icon: 'dice', body: place.arena && !halted ? arena : play }}
  side={{
    label: place.arena?.sideLabel ?? 'Hero',
    icon: place.arena?.noHeroes ? 'allies' : 'hero',
    body: place.arena ? beside : sheets,
  }}
  columns={place.arena ? '2.6fr 1fr 1fr' : '1.7fr 1fr 1fr'}
  {attention}
/>
