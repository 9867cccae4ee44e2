<script lang="ts">
  import { clockReads } from '@cantina/shared/rulesets/the-child/terms.ts';
  import Clock from './art/Clock.svelte';

  const { harm }: { harm: number } = $props();
</script>

{#if harm > 0}<span class="badge bad"><Clock {harm} size={16} />Harm {clockReads(harm)}</span>{/if}
