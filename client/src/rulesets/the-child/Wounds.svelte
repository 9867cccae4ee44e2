<script lang="ts">
  import { armourOf, type Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import { clockReads, scars, stats } from '@cantina/shared/rulesets/the-child/terms.ts';
  import Fact from '../../ui/Fact.svelte';
  import Clock from './art/Clock.svelte';

  const { hero }: { hero: Hero } = $props();
</script>

<div class="row">
  <Clock harm={hero.harm} size={104} />
  <p class="grow">
    <b>The harm clock is {clockReads(hero.harm)}.</b><br />
    <small class="muted">
      At 12, you leave the story. You have {armourOf(hero)} armour, and you deal {hero.weapon} harm.
    </small>
  </p>
</div>
{#each hero.scars as scar (scar)}
  <Fact icon="scar" tone="bad" title="Scar: {scars[scar]}" text="−1 {stats[scar].name}, counted above" />
{/each}
