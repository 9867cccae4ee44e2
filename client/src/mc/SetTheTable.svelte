<script lang="ts">
  import type { Cue } from '@cantina/shared/table/adventure.ts';
  import CueButton from './CueButton.svelte';

  const { cues }: { cues: readonly Cue[] } = $props();
  const opening = $derived(cues.filter(({ kind }) => kind === 'place' || kind === 'clock'));
</script>

{#if opening.length > 0}
  <h3>Set the table</h3>
  <div class="grid" style:--cell="11.5rem">
    {#each opening as cue, index (index)}<CueButton {cue} />{/each}
  </div>
{/if}
