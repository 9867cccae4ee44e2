<script lang="ts">
  import type { Snippet } from 'svelte';
  import Board from './Board.svelte';
  import Feed from './Feed.svelte';
  import Halt from './Halt.svelte';
  import JustNow from './JustNow.svelte';
  import { usePlace } from './place.svelte.ts';
  import Scroller from './Scroller.svelte';
  import StatusBar from './StatusBar.svelte';

  /** `children` is laid over the table. */
  const { tv = false, children }: { tv?: boolean; children?: Snippet } = $props();
  const place = usePlace();
</script>

<div class={['screen', { tv }]}>
  <div class="status"><StatusBar /></div>
  <div class="pane">
    {#if place.arena && !place.view.table.paused}<place.arena.Main />{:else}
      <Scroller label="The table" top={place.view.story.scene?.id}>
        <Halt />
        {#if !place.view.table.paused}<Board><JustNow /></Board>{/if}
      </Scroller>{/if}
    {@render children?.()}
  </div>
  <div class="pane feed"><Feed publicOnly={tv} /></div>
</div>

<style>
  .screen {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / 2fr 1fr;
    min-height: 0;
  }
  .status {
    grid-column: 1 / -1;
  }
  .pane {
    position: relative;
    display: flex;
    flex-direction: column;
  }
  .feed {
    border-left: 1px solid var(--line);
  }
  @media (max-width: 46rem) {
    .screen {
      grid-template-columns: 1fr;
    }
    .feed {
      display: none;
    }
  }
  @media (min-width: 70rem) {
    .tv {
      zoom: 1.35;
    }
  }
</style>
