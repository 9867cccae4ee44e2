<script lang="ts">
  import Backdrop from '../art/Backdrop.svelte';
  import { steadyRandom } from '../sound/notes.ts';

  /** Behind titles: the stars, or in a game that has none, its own country by night. */
  const { space }: { space: string } = $props();
  const random = steadyRandom(11);
  const stars = Array.from({ length: 160 }, () => [
    random() * 800,
    random() * 800,
    0.4 + random() ** 4 * 1.5,
  ]);
</script>

<div class={{ land: space !== 'space' }}>
  {#if space === 'space'}
    <svg viewBox="0 0 800 800" preserveAspectRatio="xMidYMid slice" fill="#dfe6ff" aria-hidden="true">
      {#each stars as [cx, cy, r], index (index)}<circle {cx} {cy} {r} />{/each}
    </svg>
  {:else}
    <Backdrop name={space} mood={{ time: 'night' }} />
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    background: radial-gradient(ellipse at 50% 110%, #2a1f5c, #03040b 70%);
  }
  .land {
    opacity: 0.45;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
