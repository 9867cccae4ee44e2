<script lang="ts">
  import { sideOffers } from '@cantina/shared/rulesets/skirmish/offers/all.ts';
  import OfferButton from '../../table/actions/OfferButton.svelte';
  import { useCommand } from './command.svelte.ts';

  const { ondone = () => undefined }: { ondone?: () => void } = $props();
  const command = useCommand();
</script>

<div class="grid" style:--cell="17rem">
  {#each sideOffers(command.game, command.context.viewer) as offer (offer.label)}
    <OfferButton {offer} {ondone} />
  {:else}
    <p class="muted">You can change sides after this battle.</p>
  {/each}
</div>
