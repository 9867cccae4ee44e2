<script lang="ts">
  import { sideOf } from '@cantina/shared/rulesets/skirmish/game.ts';
  import { readyOffer } from '@cantina/shared/rulesets/skirmish/offers/all.ts';
  import { sideIds } from '@cantina/shared/rulesets/skirmish/terms.ts';
  import Icon from '../../ui/Icon.svelte';
  import { useCommand } from './command.svelte.ts';
  import Recruit from './Recruit.svelte';
  import SidePicker from './SidePicker.svelte';

  const command = useCommand();
  const { context } = command;
  const { game } = $derived(command);
  const side = $derived(sideOf(game, context.viewer));
  let recruiting = $state(false);
</script>

{#if side}<p><b>Your goal:</b> {game.battle.mission?.goals[side].text}</p>{/if}
<div class="wrap tight">
  {#each sideIds
    .filter((each) => command.runs(each))
    .flatMap((each) => readyOffer(game, each)) as { label, intent } (label)}
    <button
      class="primary grow"
      aria-disabled={!intent}
      onclick={() => (intent ? context.sendOffered(intent) : (recruiting = true))}
    >
      {intent ? label : 'Add a figure first'}
    </button>
  {/each}
  <button onclick={() => (recruiting = true)}><Icon name="add" />Figures</button>
  {#if context.isMc}<button onclick={() => command.send({ type: 'ready' })}>Start now</button>{/if}
</div>
<p class="muted">Drag your figures about their tinted area.</p>
{#if side}<details><summary>Change sides</summary><SidePicker /></details>{:else}<SidePicker />{/if}
{#if recruiting}<Recruit onclose={() => (recruiting = false)} />{/if}

<style>
  .grow {
    flex-basis: auto;
  }
</style>
