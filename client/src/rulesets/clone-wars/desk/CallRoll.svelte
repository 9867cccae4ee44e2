<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { party, type Game } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { moveIds, moves } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import OfferButton from '../../../table/OfferButton.svelte';
  import { usePlace } from '../../../table/place.svelte.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Dialog from '../../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const place = usePlace<Game>();
  const heroes = $derived(party(place.view));
  let who = $state<Id | null>(place.view.table.spotlight);
  const hero = $derived(heroes.find(({ id }) => id === who) ?? heroes[0]);
</script>

<Dialog title="Call for a roll" icon="dice" {onclose}>
  {#if hero}
    <Chips
      legend="Who?"
      options={heroes.map(({ id, name }) => ({ value: id, label: name }))}
      picked={[hero.id]}
      onpick={(id) => (who = id)}
    />
    {#each moveIds as move (move)}
      <OfferButton
        offer={{
          group: 'call',
          label: moves[move].name,
          detail: moves[move].when,
          icon: move,
          intent: { type: 'call-roll', hero: hero.id, move },
        }}
        ondone={onclose}
      />
    {/each}
  {:else}
    <p>There is nobody to ask until a hero joins.</p>
  {/if}
</Dialog>
