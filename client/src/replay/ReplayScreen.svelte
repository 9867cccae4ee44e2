<script lang="ts">
  import { untrack } from 'svelte';
  import { TableContext, provideTable } from '../table/context.svelte.ts';
  import Takeover from '../table/interruptions/Takeover.svelte';
  import BigScreen from '../table/layout/BigScreen.svelte';
  import Announcer from '../table/scene/Announcer.svelte';
  import Ending from '../table/scene/Ending.svelte';
  import { useShow } from '../table/scene/show.svelte.ts';
  import Controls from './Controls.svelte';
  import type { Replay } from './replay.svelte.ts';

  const { replay }: { replay: Replay } = $props();
  untrack(() => provideTable(new TableContext(replay.screens, replay)));
  const show = useShow();
  const hardMove = $derived(replay.fresh.find(({ lines }) => lines.some(({ takeover }) => takeover)));
</script>

<BigScreen>
  {#if hardMove}{#key hardMove.id}<div class="over"><Takeover item={hardMove} /></div>{/key}{/if}
  {#if show.finale && show.finale.item === replay.moment}<div class="over ending">
      <Ending finale={show.finale} />
    </div>{/if}
</BigScreen>
<Controls {replay} />
<Announcer />

<style>
  .over {
    position: absolute;
    inset: 0;
    display: flex;
  }
  .ending {
    flex-direction: column;
    overflow-y: auto;
  }
</style>
