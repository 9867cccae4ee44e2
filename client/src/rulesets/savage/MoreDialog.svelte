<script lang="ts">
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import { percent } from '@cantina/shared/engine/words.ts';
  import type { Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import { otherOffers, turnOffers } from '@cantina/shared/rulesets/savage/offers/figure.ts';
  import type { Trait } from '@cantina/shared/rulesets/savage/terms.ts';
  import OfferButton from '../../table/actions/OfferButton.svelte';
  import { useGame } from './context.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Actions from './Actions.svelte';

  const { figure, onwill, onclose }: { figure: Figure; onwill: (skill: Trait) => void; onclose: () => void } =
    $props();
  const context = useGame();
  let actions = $state(1);
  const offers = $derived(
    [
      ...turnOffers(context.view, figure).filter(({ group }) => group === 'pace'),
      ...otherOffers(context.view, figure, actions),
    ].sort((a, b) => Number(Boolean(a.why)) - Number(Boolean(b.why))),
  );

  function withOdds(offer: Offer): Offer {
    const chance = offer.odds?.success;
    return chance === undefined
      ? offer
      : { ...offer, detail: `${offer.detail}. ${percent(chance)} to succeed` };
  }
</script>

<Dialog title="What else can {figure.name} do?" icon="more" {onclose}>
  <Actions {figure} bind:actions />
  <div class="grid" style:--cell="15rem">
    {#each offers as offer, index (index)}<OfferButton offer={withOdds(offer)} ondone={onclose} />{/each}
    <Choice
      label="Taunt"
      detail="A test of will, against Smarts"
      icon="negotiate"
      onclick={() => onwill('taunt')}
    />
    <Choice
      label="Intimidate"
      detail="A test of will, against Spirit"
      icon="angry"
      onclick={() => onwill('intimidation')}
    />
  </div>
</Dialog>
