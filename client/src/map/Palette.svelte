<script lang="ts">
  import { terrainKinds, type MapState } from '@cantina/shared/map/map.ts';
  import MapSettings from './MapSettings.svelte';
  import ObjectForm from './ObjectForm.svelte';
  import type { Pen } from './pen.svelte.ts';
  import TerrainForm from './TerrainForm.svelte';

  const { map, pen }: { map: MapState; pen: Pen } = $props();
  let settings = $state(false);
  const terrain = $derived(map.terrain[pen.editing ?? '']);
  const object = $derived(map.objects[pen.editing ?? '']);
  const onclose = (): void => void (pen.editing = undefined);
  const hint = $derived(
    pen.kind === 'object'
      ? 'Tap to put one down, or tap one to change it.'
      : pen.stretches
        ? 'Drag to draw. Tap a piece to change or erase it.'
        : 'Tap each corner, then finish the shape.',
  );
</script>

<div class="wrap tight palette">
  <select class="grow" aria-label="What to draw" bind:value={pen.kind}>
    {#each Object.entries(terrainKinds) as [kind, { name }] (kind)}<option value={kind}>{name}</option>{/each}
    <option value="object">Loose object</option>
  </select>
  {#if pen.kind !== 'object'}
    <select class="grow" aria-label="Its shape" bind:value={pen.shape}>
      <option value="box">Box</option>
      <option value="round">Round</option>
      <option value="corners">Any shape</option>
    </select>
  {/if}
  {#if pen.corners.length > 2}<button class="primary" onclick={() => pen.draw(pen.corners)}>
      Finish
    </button>{/if}
  {#if pen.corners.length > 0}<button onclick={() => (pen.corners = [])}>Start again</button>{/if}
  <button onclick={() => (settings = true)}>Map settings</button>
  <small class="muted">{hint}</small>
</div>

{#if settings}<MapSettings {map} {pen} onclose={() => (settings = false)} />{/if}
{#if terrain}<TerrainForm {terrain} {onclose} />{:else if object}<ObjectForm {object} {onclose} />{/if}

<style>
  .palette {
    padding: 2px 10px 6px;
  }
  small {
    flex-basis: 100%;
  }
</style>
