<script lang="ts">
  import { party } from '@cantina/shared/rulesets/the-child/game.ts';
  import { callOffers } from '@cantina/shared/rulesets/the-child/offers/mc.ts';
  import { useGame } from '../context.ts';
  import CallDialog from '../../pbta/CallDialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
</script>

<CallDialog heroes={party(context.view)} calls={(hero) => callOffers(context.view, hero)} {onclose} />
