<script lang="ts">
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import Answers from '../../table/actions/Answers.svelte';

  /** Buttons on a sheet. They ask twice when they are drastic, and are left off the printed page. */
  const { offers }: { offers: readonly Offer[] } = $props();
</script>

{#if offers.length > 0}<div class="on-screen"><Answers {offers} spoken={false} /></div>{/if}
