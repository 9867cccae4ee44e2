<script lang="ts">
  import { darkSideOf, wisdomOf } from '@cantina/shared/rulesets/saga/dark-side.ts';
  import type { Block } from '@cantina/shared/rulesets/saga/schemas.ts';

  const { block }: { block: Block } = $props();
  const [score, wisdom] = $derived([darkSideOf(block), wisdomOf(block)]);
</script>

<div>
  <p class="row">
    <b class="grow">Dark Side Score {score}</b><small class="muted">Falls at Wisdom {wisdom}</small>
  </p>
  <p class="track" aria-hidden="true">
    {#each { length: wisdom }, at (at)}<span class={{ dark: at < score }}></span>{/each}
  </p>
</div>

<style>
  .track {
    display: flex;
    gap: 2px;
    margin-top: 4px;
  }
  span {
    flex: 1;
    height: 10px;
    border-radius: 3px;
    background: var(--line);
  }
  span.dark {
    background: var(--tone);
  }
</style>
