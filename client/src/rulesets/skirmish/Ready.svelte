<script lang="ts">
  import { readyOffer } from '@cantina/shared/rulesets/skirmish/offers/all.ts';
  import { sideIds } from '@cantina/shared/rulesets/skirmish/terms.ts';
  import Icon from '../../ui/Icon.svelte';
  import { useCommand } from './command.svelte.ts';
  import Recruit from './Recruit.svelte';

  const command = useCommand();
  const { context } = command;
  const offers = $derived(
    sideIds.filter((side) => command.runs(side)).flatMap((side) => readyOffer(command.game, side)),
  );
  let recruiting = $state(false);
</script>

<div class="wrap tight">
  {#each offers as { label, intent } (label)}
    <button class="primary grow" onclick={() => (intent ? context.sendOffered(intent) : (recruiting = true))}>
      {intent ? label : 'Add a figure first'}
    </button>
  {/each}
  <button onclick={() => (recruiting = true)}><Icon name="add" />Figures</button>
  {#if context.isMc}<button onclick={() => command.send({ type: 'ready' })}>Start now</button>{/if}
</div>
{#if recruiting}<Recruit onclose={() => (recruiting = false)} />{/if}

<style>
  .grow {
    flex-basis: auto;
  }
</style>
