<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { preferences, prefer } from '../../ui/preferences.svelte.ts';
  import Board from '../scene/Board.svelte';
  import CatchUp from '../feed/CatchUp.svelte';
  import Halt from '../interruptions/Halt.svelte';
  import { useTable } from '../context.svelte.ts';
  import Scroller from './Scroller.svelte';
  import Shell from './Shell.svelte';
  import TvScreen from './TvScreen.svelte';

  const context = useTable();
  const { table } = $derived(context.view);

  function setTv(tv: boolean): void {
    prefer({ tv });
    // An iPhone has no full screen, and any browser may say no. TV mode works without it.
    const change = tv
      ? document.documentElement.requestFullscreen?.()
      : document.fullscreenElement && document.exitFullscreen();
    change?.catch(() => undefined);
  }
</script>

{#snippet watch()}
  {#if context.arena && !table.paused}<context.arena.Main />{:else}
    <Scroller label="The table">
      <Halt />
      {#if !table.paused}<CatchUp /><Board />{/if}
    </Scroller>{/if}
{/snippet}

{#if preferences.tv}
  <TvScreen onleave={() => setTv(false)} />
{:else}
  <Shell main={{ label: 'Watch', icon: 'watch', body: watch }} columns="2fr 1fr">
    {#snippet bar()}<button class="quiet tile" onclick={() => setTv(true)}>
        <Icon name="tv" />TV mode
      </button>{/snippet}
  </Shell>
{/if}
