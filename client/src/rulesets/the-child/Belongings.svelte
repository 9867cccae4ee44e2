<script lang="ts">
  import type { Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import { barterOffers } from '@cantina/shared/rulesets/the-child/offers/sheet.ts';
  import { useGame } from './context.ts';
  import Fact from '../../ui/Fact.svelte';
  import OfferRow from './OfferRow.svelte';
  import Treasure from '../../looks/Treasure.svelte';

  const { hero, editable }: { hero: Hero; editable: boolean } = $props();
  const context = useGame();
</script>

<h3>Things</h3>
<Fact icon="barter" title="{hero.barter} barter" text="Odds and ends that people will trade for" />
{#each hero.items as item, index (index)}<Treasure name={item} />{/each}
{#if editable && hero.barter > 0}<OfferRow offers={barterOffers(context.view, hero)} />{/if}
