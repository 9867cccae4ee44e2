<script lang="ts">
  import { linesInEffect } from '@cantina/shared/engine/line.ts';
  import { thingsCarried } from '@cantina/shared/table/things/carried.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';

  /** What was found or put down in this scene lies under the stage. Older things are on the Things page only. */
  const context = useTable();
  const things = $derived.by(() => {
    const lying = thingsCarried(context.screens.overview, context.view).filter(({ holder }) => !holder);
    if (lying.length === 0) return [];
    const lines = linesInEffect(context.source.feed);
    const here = lines.slice(lines.findLastIndex(({ chapter }) => chapter?.kind === 'scene') + 1);
    return lying.filter(({ name }) => here.some(({ beat }) => beat && 'what' in beat && beat.what === name));
  });
</script>

{#if things.length > 0}
  <Lazy load={() => import('./ThingGrid.svelte')}>
    {#snippet children({ default: ThingGrid })}<ThingGrid
        {things}
        hint={context.isMc ? 'Hand it out' : context.own.length > 0 && context.live ? 'Pick it up' : 'Found'}
      />{/snippet}
  </Lazy>
{/if}
