<script lang="ts">
  import type { OpenOffer } from '@cantina/shared/engine/offer.ts';
  import OfferButton from '../table/actions/OfferButton.svelte';
  import StillChoosing from '../table/actions/StillChoosing.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { useDesk } from './desk.ts';

  const [context, desk] = [useTable(), useDesk()];
  let checking = $state.raw<OpenOffer>();
</script>

<div class="grid" style:--cell="11rem" role="group" aria-label="Pace">
  {#each desk.pace(context.view) as offer, index (index)}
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
  {const { label, detail, intent, group } = $derived(checking)}
  <Confirm
    title="{label}?"
    yes="Yes, do it"
    onyes={() => context.send(intent)}
    onclose={() => (checking = undefined)}
  >
    {#if group === 'finish'}<StillChoosing />{/if}
    <p>{detail}.</p>
  </Confirm>
{/if}
