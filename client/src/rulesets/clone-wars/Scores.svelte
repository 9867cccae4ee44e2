<script lang="ts">
  import { signed } from '@cantina/shared/engine/words.ts';
  import type { Scores } from '@cantina/shared/rulesets/clone-wars/playbooks.ts';
  import { abilities, abilityIds, type Ability } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import Choice from '../../ui/Choice.svelte';

  let { scores = $bindable() }: { scores: Scores } = $props();
  let lifted = $state<Ability>();

  function tap(ability: Ability): void {
    if (lifted) scores = { ...scores, [lifted]: scores[ability], [ability]: scores[lifted] };
    lifted = lifted ? undefined : ability;
  }
</script>

<p role="status">
  {lifted
    ? `Now tap the one to swap with ${abilities[lifted].name}.`
    : 'Bigger is better. These are fine as they are, or tap two to swap them.'}
</p>
<div class="stack tight">
  {#each abilityIds.filter((ability) => ability in scores) as ability (ability)}
    <Choice
      label={abilities[ability].name}
      detail={abilities[ability].means}
      icon={ability}
      pressed={lifted === ability}
      onclick={() => tap(ability)}
    >
      <span class="display">{signed(scores[ability] ?? 0)}</span>
    </Choice>
  {/each}
</div>

<style>
  span {
    width: 2.2rem;
    font-size: 1.4rem;
    text-align: center;
  }
</style>
