<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { darkening, usualInducement } from '@cantina/shared/rulesets/saga/dark-side.ts';
  import { party } from '@cantina/shared/rulesets/saga/game.ts';
  import { evilOffer } from '@cantina/shared/rulesets/saga/offers/gm.ts';
  import TemptDialog from '../../../mc/TemptDialog.svelte';
  import OfferButton from '../../../table/actions/OfferButton.svelte';
  import { useGame } from '../context.ts';
  import DarkTrack from '../DarkTrack.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  const heroes = $derived(party(context.view).map((hero) => ({ ...hero, name: hero.block.name })));
  let who = $state<Id | null>(context.view.game.order?.current ?? context.view.table.spotlight);
  const hero = $derived(heroes.find(({ id }) => id === who) ?? heroes[0]);
</script>

<TemptDialog {heroes} {hero} onpick={(id) => (who = id)} usual={usualInducement} {onclose}>
  {#if hero}
    {const { detail, drastic } = $derived(darkening(hero))}
    <DarkTrack block={hero.block} />
    <p class={{ 'panel bad': drastic }}>
      <b>If they give in:</b>
      {drastic ? '' : 'They gain a Force Point.'}
      {detail}
    </p>
    <details>
      <summary>They have done something evil already</summary>
      <div class="stack"><OfferButton offer={evilOffer(context.view, hero)} ondone={onclose} /></div>
    </details>
  {/if}
</TemptDialog>
