<script lang="ts">
  import { opensScene, stillToPlace } from '@cantina/shared/story/scenes/opening.ts';
  import { together } from '@cantina/shared/story/scenes/scene-rules.ts';
  import type { Cue } from '@cantina/shared/table/adventure.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { settle } from '../ui/arrival.ts';
  import CueButton from './CueButton.svelte';
  import { fire, wasFired } from './cues.svelte.ts';
  import { useDesk } from './desk.ts';

  const { cues }: { cues: readonly Cue[] } = $props();
  const [context, desk] = [useTable(), useDesk()];
  const opening = $derived(cues.filter(opensScene));
  const missing = $derived(
    stillToPlace(desk.scenes, context.view, cues, (cue) => wasFired(context, desk, cue)),
  );
  const all = $derived(missing.map(({ cue }) => cue));
</script>

{#if all.length > 0}
  <!-- While the scene is read out, the highlighted button is the one that ends the reading. -->
  <button
    class={{ primary: !context.view.story.scene?.reading }}
    onclick={() => fire(context, all, together(missing.flatMap(({ intents }) => intents)))}
    {@attach settle}
  >
    <span>Set the table<small>{all.map(({ label }) => label).join(' · ')}</small></span>
  </button>
{:else if opening.length > 0}
  <h3>In this scene</h3>
{/if}
{#if opening.length > 0}
  <div class="grid" style:--cell="11.5rem">
    {#each opening as cue, index (index)}<CueButton {cue} />{/each}
  </div>
{/if}

<style>
  h3 {
    margin-bottom: -6px;
  }
  small {
    display: block;
    font-weight: 400;
  }
</style>
