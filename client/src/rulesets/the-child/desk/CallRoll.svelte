<script lang="ts">
  import { party, type Game } from '@cantina/shared/rulesets/the-child/game.ts';
  import { callOffers } from '@cantina/shared/rulesets/the-child/offers/mc.ts';
  import { useTable } from '../../../table/context.svelte.ts';
  import CallDialog from '../../pbta/CallDialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useTable<Game>();
</script>

<CallDialog heroes={party(context.view)} calls={(hero) => callOffers(context.view, hero)} {onclose} />
