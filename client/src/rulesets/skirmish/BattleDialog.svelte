<script lang="ts">
  import { phaseOf } from '@cantina/shared/rulesets/skirmish/game.ts';
  import { scenarioOffers } from '@cantina/shared/rulesets/skirmish/offers/all.ts';
  import { sideIds, sides } from '@cantina/shared/rulesets/skirmish/terms.ts';
  import OfferButton from '../../table/actions/OfferButton.svelte';
  import StillChoosing from '../../table/actions/StillChoosing.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useCommand } from './command.svelte.ts';
  import SidePicker from './SidePicker.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const command = useCommand();
</script>

<Dialog title="The battle" icon="battle" {onclose}>
  {#if phaseOf(command.game) === 'fighting'}
    <h3>End it now</h3>
    <StillChoosing />
    {#each [...sideIds, null] as winner (winner)}
      <Choice
        label={winner ? `The ${sides[winner].many} win` : 'It is a draw'}
        icon={winner ?? 'peace'}
        onclick={async () => (await command.send({ type: 'end-battle', winner })) && onclose()}
      />
    {/each}
  {:else}
    <h3>Set one up, in place of what is on the table</h3>
    {#each scenarioOffers(command.game) as offer (offer.label)}<OfferButton {offer} ondone={onclose} />{/each}
  {/if}
  <h3>Take a side yourself</h3>
  <SidePicker ondone={onclose} />
</Dialog>
