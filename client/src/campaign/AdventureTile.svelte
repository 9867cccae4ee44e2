<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted } from '@cantina/shared/engine/words.ts';
  import type { Adventure } from '@cantina/shared/table/adventure.ts';
  import Backdrop from '../art/Backdrop.svelte';
  import { useTable } from '../table/context.svelte.ts';

  const {
    adventure,
    unsaved = false,
    children,
  }: { adventure: Adventure; unsaved?: boolean; children: Snippet } = $props();
  const context = useTable();
  const { id, title, pitch, scenes } = $derived(adventure);
</script>

<article class="panel stack tight" aria-label={title}>
  <div class="strip scenery">
    {#each scenes.slice(0, 4) as { id, backdrop, mood } (id)}<Backdrop name={backdrop} {mood} />{/each}
  </div>
  <p class="grow">
    <b>{title}</b>
    {#if context.view.story.scene?.source?.adventure === id}<span class="badge good">Playing</span>{/if}
    {#if unsaved}<span class="badge mixed">Has unsaved words</span>{/if}
    <small class="muted">
      {scenes.length > 0 ? counted(scenes.length, 'scene') : 'No scenes yet'}. {pitch}
    </small>
  </p>
  <div class="wrap tight">{@render children()}</div>
</article>

<style>
  article {
    padding: 8px;
  }
  .strip {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 2px;
    height: 4rem;
    overflow: hidden;
    border-radius: 8px;
    background: var(--raised);
  }
  small {
    display: block;
  }
</style>
