<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Figure from '../../art/Figure.svelte';
  import { useTable } from '../context.svelte.ts';

  /** The drawn treasures that one character has, or else all of them. */
  const { holder }: { holder?: Id } = $props();
  const context = useTable();
  const { table, story } = $derived(context.view);
  const found = $derived(
    Object.values(story.treasures ?? {}).filter((each) => !holder || each.holder === holder),
  );
</script>

{#if found.length > 0}
  <h3>Treasures</h3>
  <ul class="grid" style:--cell="6rem">
    {#each found as { id, picture, name } (id)}
      <li class="panel stack tight centred">
        {#if table.shown.includes(picture)}<Figure look={{ picture }} unit={64} />{/if}<b>{name}</b>
      </li>
    {/each}
  </ul>
{/if}
