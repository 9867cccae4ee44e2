<script lang="ts">
  import type { Vote } from '@cantina/shared/table/votes/state.ts';
  import Options from './Options.svelte';

  const { vote }: { vote: Vote } = $props();
</script>

<section class="stack">
  <h2>{vote.question}</h2>
  <Options {vote} />
</section>

<style>
  section {
    --option-text: 1.8rem;
    --option-small: 1.2rem;
    flex: 1;
    min-height: 0;
    padding: 12px;
  }
  h2 {
    font-size: 2.2rem;
    text-align: center;
  }
</style>
