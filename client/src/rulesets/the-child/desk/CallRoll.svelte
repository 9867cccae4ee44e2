<script lang="ts">
  import { party, type Game } from '@cantina/shared/rulesets/the-child/game.ts';
  import { callOffers } from '@cantina/shared/rulesets/the-child/offers/mc.ts';
  import { usePlace } from '../../../table/place.svelte.ts';
  import CallDialog from '../../pbta/CallDialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const place = usePlace<Game>();
</script>

<CallDialog heroes={party(place.view)} calls={(hero) => callOffers(place.view, hero)} {onclose} />
