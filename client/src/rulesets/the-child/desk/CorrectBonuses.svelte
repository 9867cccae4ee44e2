<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import type { Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import Chips from '../../../ui/Chips.svelte';
  import TextForm from '../../../ui/TextForm.svelte';

  const { hero, correct }: { hero: Hero; correct: (change: object) => Promise<boolean> } = $props();
  let value = $state(1);
</script>

<details>
  <summary>Bonuses and penalties</summary>
  <div class="stack">
    <Chips
      legend="How much?"
      options={[-2, -1, 1, 2].map((each) => ({ value: each, label: signed(each) }))}
      picked={[value]}
      onpick={(each) => (value = each)}
    />
    <button onclick={() => correct({ addForward: value })}>{signed(value)} on their next roll</button>
    <TextForm
      label="Or on every roll, because of"
      action="Add"
      most={limits.name}
      onsubmit={(source) => correct({ addOngoing: { source, value } })}
    />
    {#each [...hero.forwards, ...hero.ongoing] as bonus (bonus.id)}
      <button onclick={() => correct({ dropBonus: bonus.id })}>
        Remove {signed(bonus.value)}
        {bonus.source}
      </button>
    {/each}
  </div>
</details>
