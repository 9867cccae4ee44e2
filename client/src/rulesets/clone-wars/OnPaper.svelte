<script lang="ts">
  import { signed } from '@cantina/shared/engine/words.ts';
  import type { Hero } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import {
    abilities,
    conditionIds,
    conditions,
    moveIds,
    moves,
  } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import { bands } from '@cantina/shared/rulesets/pbta/roll.ts';
  import Fact from '../../ui/Fact.svelte';

  const { hero }: { hero: Hero } = $props();
</script>

<!-- What the screen shows elsewhere, and a printed sheet needs to stand alone. -->
<div class="on-paper">
  <div class="stack">
    <h3>
      Moves: roll two dice. {Object.values(bands)
        .map(({ range, verdict }) => `${range}: ${verdict}`)
        .join(' ')}
    </h3>
    {#each moveIds as id (id)}
      {const { name, ability, when } = moves[id]}
      <Fact
        icon={id}
        title="{name}: {abilities[ability].name} {signed(hero.scores[ability] ?? 0)}"
        text={when}
      />
    {/each}
    <h3>Conditions: tick what you have</h3>
    {#each conditionIds as id (id)}
      <div class="row">
        <span class="box"></span><Fact icon={id} title={conditions[id].name} text={conditions[id].effect} />
      </div>
    {/each}
  </div>
</div>

<style>
  .box {
    width: 1.2rem;
    height: 1.2rem;
    border: 2px solid;
  }
</style>
