<script lang="ts">
  import { untrack } from 'svelte';
  import type { Combatant } from '@cantina/shared/rulesets/saga/game.ts';
  import { checkOffer } from '@cantina/shared/rulesets/saga/offers/turn.ts';
  import { actionIds, type Action } from '@cantina/shared/rulesets/saga/terms.ts';
  import { useGame } from './context.ts';
  import Chips from '../../ui/Chips.svelte';
  import RollDialog from './RollDialog.svelte';
  import SkillPicker from './SkillPicker.svelte';

  const { who, onclose }: { who: Combatant; onclose: () => void } = $props();
  const context = useGame();
  let skill = $state(untrack(() => who.block.skills[0]?.name ?? 'Perception'));
  let dc = $state<number | null>(null);
  let adjust = $state(0);
  let action = $state<Action | 'no'>('no');
  const cost = $derived(action === 'no' ? undefined : action);
  const offer = $derived(checkOffer(context.view, who, { skill, dc, adjust }, cost));
  const asking = $derived(context.view.table.settings.askFirst && !context.isMc && !cost);
</script>

<RollDialog title="Skill check" {offer} against="To reach DC {dc}" {asking} bind:adjust {onclose}>
  <SkillPicker skills={who.block.skills} bind:skill bind:dc />
  {#if context.view.game.order?.current === who.id}
    <Chips
      legend="Which action does it take?"
      options={(['no', ...actionIds] as const).map((value) => ({
        value,
        label: value === 'no' ? 'None' : `A ${value}`,
      }))}
      picked={[action]}
      onpick={(value) => (action = value)}
    />
  {/if}
</RollDialog>
