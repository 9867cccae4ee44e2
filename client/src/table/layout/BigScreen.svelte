<script lang="ts">
  import type { Snippet } from 'svelte';
  import Board from '../scene/Board.svelte';
  import Feed from '../feed/Feed.svelte';
  import Halt from '../interruptions/Halt.svelte';
  import { useTable } from '../context.svelte.ts';
  import Scroller from './Scroller.svelte';
  import StatusBar from './StatusBar.svelte';

  /** `children` is laid over the table. */
  const { children }: { children?: Snippet } = $props();
  const context = useTable();
</script>

<div class="screen">
  <div class="status"><StatusBar /></div>
  <div class="pane">
    {#if context.arena && !context.view.table.paused}<context.arena.Main />{:else}
      <Scroller label="The table" top={context.view.story.scene?.id}>
        <Halt />
        {#if !context.view.table.paused}<Board />{/if}
      </Scroller>{/if}
    {@render children?.()}
  </div>
  <div class="pane feed"><Feed /></div>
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
</style>
