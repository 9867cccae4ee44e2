<script lang="ts">
  import { hardEffect } from '@cantina/shared/rulesets/the-child/blows.ts';
  import { hardSteps, isMcMove, mcMoves } from '@cantina/shared/rulesets/the-child/mc-moves.ts';
  import { clock } from '@cantina/shared/rulesets/the-child/terms.ts';
  import { useGame } from '../context.ts';
  import Stepper from '../../../ui/Stepper.svelte';
  import McMoveDialog from '../../../mc/McMoveDialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  let picked = $state('');
  let harm = $state(1);
  const hurts = $derived(isMcMove(picked) && hardSteps[picked]?.kind === 'harm');
</script>

{#snippet amount()}
  <Stepper
    label="Harm, before armour"
    value={harm}
    min={1}
    max={clock.full}
    onchange={(value) => (harm = value)}
  />
{/snippet}

<McMoveDialog
  moves={mcMoves}
  effectOf={(move, heroes) => (isMcMove(move) ? hardEffect(context.view, move, heroes, harm) : undefined)}
  bind:picked
  fields={(hard) => ({ move: picked, ...(hard && hurts && { harm }) })}
  details={hurts ? amount : undefined}
  {onclose}
/>
