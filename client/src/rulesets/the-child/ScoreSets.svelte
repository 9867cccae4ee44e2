<script lang="ts">
  import { signed } from '@cantina/shared/engine/words.ts';
  import { statIds, stats, type Scores } from '@cantina/shared/rulesets/the-child/terms.ts';
  import Icon from '../../ui/Icon.svelte';

  let { sets, scores = $bindable() }: { sets: readonly Scores[]; scores: Scores } = $props();
</script>

<p>Pick one row. Bigger is better.</p>
{#each sets as set, index (index)}
  <button
    aria-pressed={statIds.every((stat) => set[stat] === scores[stat])}
    onclick={() => (scores = { ...set })}
  >
    {#each statIds as stat (stat)}
      <span class={['grow', set[stat] > 1 ? 'toned good' : set[stat] < 0 && 'muted']}>
        <span class="display">{signed(set[stat])}</span>
        {stats[stat].name}
      </span>
    {/each}
  </button>
{/each}
<ul>
  {#each statIds as stat (stat)}
    <li class="row"><Icon name={stat} /><small><b>{stats[stat].name}:</b> {stats[stat].means}</small></li>
  {/each}
</ul>

<style>
  button {
    gap: 0;
    padding: 6px;
    font-size: 0.8125rem;
  }
  .display {
    display: block;
    font-size: 1.25rem;
  }
</style>
