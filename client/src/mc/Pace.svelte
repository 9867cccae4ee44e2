<script lang="ts">
  import type { OpenOffer } from '@cantina/shared/engine/offer.ts';
  import OfferButton from '../table/OfferButton.svelte';
  import { usePlace } from '../table/place.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { useDesk } from './desk-kit.ts';

  const [place, desk] = [usePlace(), useDesk()];
  let checking = $state.raw<OpenOffer>();
</script>

<div class="grid" style:--cell="11rem" role="group" aria-label="Pace">
  {#if place.view.table.picture}
    <Choice
      label="Put the picture away"
      icon="picture"
      onclick={() => place.send({ type: 'show-picture', picture: null })}
    />
  {/if}
  {#each desk.pace(place.view) as offer, index (index)}
    {#if offer.drastic && offer.intent}
      <Choice
        label={offer.label}
        detail={offer.detail}
        icon={offer.icon}
        onclick={() => (checking = offer)}
      />
    {:else}
      <OfferButton {offer} />
    {/if}
  {/each}
</div>

{#if checking}
  {const { label, detail, intent } = $derived(checking)}
  <Confirm
    title="{label}?"
    yes="Yes, do it"
    onyes={() => place.send(intent)}
    onclose={() => (checking = undefined)}
  >
    <p>{detail}.</p>
  </Confirm>
{/if}
