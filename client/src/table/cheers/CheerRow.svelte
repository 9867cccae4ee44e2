<script lang="ts">
  import { cheerIds } from '@cantina/shared/table/cheers.ts';
  import { useLive } from '../context.svelte.ts';
  import CheerPicture from './CheerPicture.svelte';

  const { size }: { size: number } = $props();
  const { cheers } = useLive();
  const labels = { hooray: 'Hooray!', love: 'I love it', laugh: 'Ha ha!', wow: 'Wow!' };
</script>

<div class={['cheers', { resting: cheers.left === 0 }]} role="group" aria-label="Cheers" data-repeats>
  {#each cheerIds as cheer (cheer)}
    <button
      class="quiet"
      aria-label={labels[cheer]}
      aria-disabled={cheers.left === 0 || undefined}
      onclick={() => cheers.send(cheer)}
    >
      <CheerPicture {cheer} {size} />
    </button>
  {/each}
</div>

<style>
  .cheers {
    display: flex;
    justify-content: center;
    gap: min(4%, 24px);
  }
  button {
    padding: 4px;
    border-color: transparent;
  }
  .resting :global(svg) {
    opacity: 0.35;
  }
</style>
