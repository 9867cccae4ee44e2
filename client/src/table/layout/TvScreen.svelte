<script lang="ts">
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { standstill } from '@cantina/shared/table/state.ts';
  import { routes } from '../../routes.ts';
  import { stayAwake } from '../../ui/awake.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import { useTable } from '../context.svelte.ts';
  import Halt from '../interruptions/Halt.svelte';
  import Board from '../scene/Board.svelte';
  import Clocks from '../scene/Clocks.svelte';
  import Ending from '../scene/Ending.svelte';
  import Party from '../scene/Party.svelte';
  import { useShow } from '../scene/show.svelte.ts';
  import Subtitles from '../scene/Subtitles.svelte';
  import TvVote from '../votes/TvVote.svelte';
  import Scroller from './Scroller.svelte';
  import StatusBar from './StatusBar.svelte';
  import TvInvitation from './TvInvitation.svelte';

  const { onleave }: { onleave: () => void } = $props();
  const [context, show] = [useTable(), useShow()];
  const { table, story } = $derived(context.view);
  // It is laid out for a screen of 1200 by 675, and a larger one shows the same, larger.
  const zoom = $derived(
    Math.max(1, Math.min((innerWidth.current ?? 0) / 1200, (innerHeight.current ?? 0) / 675)),
  );
  const finale = $derived(standstill(table) ? undefined : show.finale);
  const arena = $derived(finale || standstill(table) ? undefined : context.arena);
</script>

<main {@attach stayAwake}>
  <div class={['tv', { arena, beside: !story.scene || arena }]} style:--zoom={zoom}>
    <div class="row top">
      <h1 class="clip">{table.name}</h1>
      <div class="grow"><StatusBar /></div>
      {#if finale && context.live}<a class="button primary" href={routes.film(context.live.held.table)}>
          Watch the film
        </a>{/if}
      <IconButton icon="cancel" label="Leave TV mode" onclick={onleave} />
    </div>
    <div class="pane">
      {#if story.vote && !finale && !standstill(table)}
        <TvVote vote={story.vote} />
      {:else if arena}
        <arena.Main />
        {#if !arena.showsDice && !show.inSight}<Subtitles />{/if}
      {:else}
        <Scroller label="The table" top={story.scene?.id}>
          {#if standstill(table)}<Halt />{:else if finale}{#key finale.item}<Ending
                {finale}
              />{/key}{:else}<Board />{/if}
        </Scroller>
      {/if}
    </div>
    {#if arena && !show.inSight}<div class="stack tight clocks"><Clocks /></div>{/if}
    {#if !finale}
      <div class="invitation"><TvInvitation /></div>
      {#if !context.arena?.noHeroes}<div class="party"><Party /></div>{/if}
    {/if}
  </div>
</main>

<style>
  main {
    height: 100dvh;
    overflow: clip;
  }
  /* Not `zoom`, under which WebKit misreports where things are. */
  .tv {
    --stage-height: 0;
    --subtitle: 1.4rem;
    display: grid;
    grid-template:
      'top top' auto 'pane pane' auto 'pane pane' minmax(0, 1fr)
      'party invitation' auto / minmax(0, 1fr) auto;
    width: calc(100% / var(--zoom));
    height: calc(100% / var(--zoom));
    transform: scale(var(--zoom));
    transform-origin: 0 0;
  }
  /* While people arrive, and next to a map, the invitation has a column of its own. */
  .beside {
    grid-template-areas: 'top top' 'pane invitation' 'pane clocks' 'party party';
  }
  .top {
    grid-area: top;
    background: var(--raised);
    font-size: 1.2rem;
  }
  h1 {
    max-width: 30%;
    padding-left: 16px;
    font-size: 1.1rem;
  }
  .pane {
    position: relative;
    grid-area: pane;
    display: flex;
    flex-direction: column;
  }
  .pane :global(.theatre) {
    flex: 1 0 auto;
  }
  .clocks {
    grid-area: clocks;
  }
  .invitation {
    grid-area: invitation;
  }
  .beside > :is(.clocks, .invitation):has(:global(*)) {
    width: min(12rem, 42vw);
    padding: 10px 10px 0 0;
  }
  .tv:not(.beside) .invitation :global(svg) {
    width: 88px;
    height: 88px;
    margin: 0 10px 10px 0;
  }
  .tv:not(.beside) .invitation :global(small) {
    display: none;
  }
  .party {
    grid-area: party;
    display: grid;
    padding: 0 10px 10px;
    line-height: 1.15;
  }
  /* A map needs the height, and has width to spare. */
  @media (min-width: 50rem) {
    .arena {
      grid-template:
        'top top top' auto 'party pane invitation' auto 'party pane clocks' minmax(0, 1fr)
        / auto minmax(0, 1fr) auto;
    }
    .arena .party {
      align-content: start;
      width: 17rem;
      padding: 6px 0 0 10px;
    }
  }
</style>
