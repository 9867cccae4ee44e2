<script lang="ts">
  import { linesInEffect } from '@cantina/shared/engine/line.ts';
  import { thingsCarried } from '@cantina/shared/table/things/carried.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { useShow } from '../table/scene/show.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';

  /** What was found or put down in this scene lies under the stage. Older things are on the Things page only. */
  const [context, show] = [useTable(), useShow()];
  const things = $derived.by(() => {
    const lying = thingsCarried(context.screens.overview, context.view).filter(
      ({ holder, leftBy }) => !holder && !leftBy,
    );
    if (lying.length === 0) return [];
    const lines = linesInEffect(context.source.feed);
    const here = lines.slice(lines.findLastIndex(({ chapter }) => chapter?.kind === 'scene') + 1);
    return lying.filter(({ name }) => here.some(({ beat }) => beat && 'what' in beat && beat.what === name));
  });

  let strip = $state<HTMLElement>();
  let height = $state(0);
  let shown = 0;

  // On a phone the moves may cover it, so it comes into sight once its moment has played.
  $effect(() => {
    if (show.shot || (things.length > 0 && (!strip || height === 0))) return;
    if (things.length > shown && context.live && !context.isMc) strip?.scrollIntoView({ block: 'nearest' });
    shown = things.length;
  });
</script>

{#if things.length > 0}
  <div bind:this={strip} bind:clientHeight={height}>
    <Lazy load={() => import('./ThingGrid.svelte')}>
      {#snippet children({ default: ThingGrid })}<ThingGrid
          {things}
          hint={context.isMc
            ? 'Hand it out'
            : context.own.length > 0 && context.live
              ? 'Pick it up'
              : 'Found'}
        />{/snippet}
    </Lazy>
  </div>
{/if}
