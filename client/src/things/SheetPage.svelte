<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Lazy from '../ui/Lazy.svelte';

  /** The pages that every game's sheet has. They load when first opened. */
  const { page, character }: { page: 'Things' | 'Notes'; character: Id } = $props();
</script>

<h2 class="unseen">{page}</h2>
{#key page}
  <Lazy load={() => (page === 'Things' ? import('./Things.svelte') : import('./HeroNotes.svelte'))}>
    {#snippet children({ default: Page })}<Page {character} />{/snippet}
  </Lazy>
{/key}
