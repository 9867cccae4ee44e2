<script lang="ts">
  import { contentOf } from '@cantina/shared/rulesets/savage/content.ts';
  import { hardEffect } from '@cantina/shared/rulesets/savage/gm-moves.ts';
  import { useGame } from '../context.ts';
  import Stepper from '../../../ui/Stepper.svelte';
  import GmMove from '../../combat/GmMove.svelte';
  import Select from '../../../ui/Select.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  const foes = $derived(Object.values(contentOf(context.view.table).foes));
  let [damage, foe, count] = $state(['2d6', 'battle-droid-v1', 3]);
</script>

<GmMove
  effectOf={(move, heroes) => hardEffect(context.view, move, heroes)}
  fields={(move) => (move === 'hurt' ? { damage } : move === 'reinforcements' ? { foe, count } : {})}
  {onclose}
>
  {#snippet children(move)}
    {#if move === 'hurt'}
      <label class="label">Damage: dice, or a number<input bind:value={damage} maxlength="12" /></label>
    {:else if move === 'reinforcements'}
      <Select
        label="Who comes"
        options={foes.map(({ id, name }) => [id, name] as const)}
        value={foe}
        onpick={(id) => (foe = id)}
      />
      <Stepper label="How many" value={count} min={1} max={20} onchange={(value) => (count = value)} />
    {/if}
  {/snippet}
</GmMove>
