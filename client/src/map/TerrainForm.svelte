<script lang="ts">
  import { untrack } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Terrain } from '@cantina/shared/map/map.ts';
  import { boundsOf } from '@cantina/shared/map/outline.ts';
  import { hundredths } from '@cantina/shared/map/point.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import Inches from './Inches.svelte';

  const { terrain, onclose }: { terrain: Terrain; onclose: () => void } = $props();
  const context = useTable();
  const { id, outline, ...traits } = untrack(() => terrain);
  const { left, top, right, bottom } = boundsOf(outline);
  const draft = $state(traits);
  const box = $state({ left, top, width: hundredths(right - left), depth: hundredths(bottom - top) });

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const fitted = outline.map(({ x, y }) => ({
      x: box.left + ((x - left) * box.width) / (right - left),
      y: box.top + ((y - top) * box.depth) / (bottom - top),
    }));
    if (await context.send({ type: 'draw-terrain', terrain: id, ...draft, outline: fitted })) onclose();
  }
</script>

<Dialog title={terrain.name} icon="map" {onclose}>
  <form class="stack" onsubmit={save}>
    <label class="label">Name<input bind:value={draft.name} required maxlength={limits.name} /></label>
    <Toggle label="Gives cover" on={draft.cover} onchange={(on) => (draft.cover = on)} />
    <Toggle label="Blocks sight" on={draft.blocksSight} onchange={(on) => (draft.blocksSight = on)} />
    <Toggle label="Blocks movement" on={draft.blocksMove} onchange={(on) => (draft.blocksMove = on)} />
    <Inches label="Height of its floor in inches. Below 0 is a pit" bind:value={draft.height} />
    <div class="row">
      <Inches label="From the left" bind:value={box.left} />
      <Inches label="From the top" bind:value={box.top} />
    </div>
    <div class="row">
      <Inches label="Wide" bind:value={box.width} />
      <Inches label="Deep" bind:value={box.depth} />
    </div>
    <div class="row">
      <button
        type="button"
        class="danger"
        onclick={() => context.send({ type: 'erase-terrain', terrain: id })}
      >
        Erase
      </button>
      <button class="primary grow">Save</button>
    </div>
  </form>
</Dialog>
