<script lang="ts">
  import { untrack } from 'svelte';
  import type { GmMoveId } from '@cantina/shared/rulesets/combat/gm-moves.ts';
  import { foesAt } from '@cantina/shared/rulesets/saga/content.ts';
  import { hardEffect } from '@cantina/shared/rulesets/saga/gm-moves.ts';
  import { most } from '@cantina/shared/rulesets/saga/terms.ts';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import GmMove from '../../combat/GmMove.svelte';
  import BandChips from './BandChips.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  const foes = $derived(
    Object.entries(foesAt(context.view.table)).map(([value, { name }]) => ({ value, label: name })),
  );
  let damage = $state('');
  let foe = $state(untrack(() => foes[0]?.value ?? ''));
  let count = $state(2);
  let band = $state(untrack(() => context.view.game.opening));

  function fields(move: GmMoveId): object {
    if (move === 'hurt') return damage.trim() ? { damage } : {};
    return move === 'reinforcements' ? { group: { foe, count, band } } : {};
  }
</script>

<GmMove effectOf={(move, heroes) => hardEffect(context.view, move, heroes)} {fields} {onclose}>
  {#snippet children(move)}
    {#if move === 'hurt'}
      <label class="label">
        Damage dice<input bind:value={damage} placeholder="2d6" maxlength="12" autocapitalize="off" />
      </label>
    {:else if move === 'reinforcements'}
      <Chips legend="Who arrives?" options={foes} picked={[foe]} onpick={(value) => (foe = value)} />
      <Stepper
        label="How many?"
        value={count}
        min={1}
        max={most.group}
        onchange={(value) => (count = value)}
      />
      {#if context.view.game.order}<BandChips legend="How far from the heroes?" bind:band />{/if}
    {/if}
  {/snippet}
</GmMove>
