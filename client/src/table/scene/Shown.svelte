<script lang="ts">
  import { sheetOf } from '@cantina/shared/table/pictures/sheet.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { useTable } from '../context.svelte.ts';

  /** The picture or blank sheet that the MC has put out, if any. With `fills`, it takes all the room left. */
  const { fills = false }: { fills?: boolean } = $props();
  const context = useTable();
  const sheet = $derived(sheetOf(context.view.table));
</script>

{#each sheet ? [sheet] : [] as each (each)}
  <Lazy load={() => import('../../drawing/OnShow.svelte')}>
    {#snippet children({ default: OnShow })}<OnShow sheet={each} {fills} />{/snippet}
  </Lazy>
{/each}
