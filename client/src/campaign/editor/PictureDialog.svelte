<script lang="ts">
  import type { Cue } from '@cantina/shared/table/adventure.ts';
  import NewPicture from '../../looks/NewPicture.svelte';
  import { useTable } from '../../table/context.svelte.ts';
  import Picture from '../../art/Picture.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { onpick, onclose }: { onpick: (cue: Cue) => void; onclose: () => void } = $props();
  const context = useTable();
  const { pictures } = $derived(context.view.table);
  const all = $derived(Object.entries(pictures).reverse());
  const page = 12;
  let most = $state(page);

  function pick(picture: string): void {
    const name = pictures[picture]?.replace(/\.[a-z]{3,4}$/i, '') || 'the picture';
    onpick({ kind: 'later', label: `Show ${name}`, intent: { type: 'show-picture', picture } });
  }
</script>

<Dialog title="A picture to show in this scene" icon="picture" wide {onclose}>
  <NewPicture onpicture={pick} />
  <div class="grid" style:--cell="6.5rem">
    {#each all.slice(0, most) as [hash, name] (hash)}
      <button class="tile" onclick={() => pick(hash)}>
        <Picture {hash} fill /><small class="clip">{name}</small>
      </button>
    {/each}
  </div>
  {#if all.length > most}<button onclick={() => (most += page)}>Show earlier</button>{/if}
</Dialog>

<style>
  .tile {
    align-items: stretch;
    padding: 5px;
  }
</style>
