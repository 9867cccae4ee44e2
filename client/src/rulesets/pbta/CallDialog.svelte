<script lang="ts" generics="Hero extends { readonly id: Id; readonly name: string }">
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import OfferButton from '../../table/actions/OfferButton.svelte';
  import { useTable } from '../../table/context.svelte.ts';
  import Chips from '../../ui/Chips.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    heroes: readonly Hero[];
    calls: (hero: Hero) => readonly Offer[];
    onclose: () => void;
  }

  const { heroes, calls, onclose }: Props = $props();
  let who = $state<Id | null>(useTable().view.table.spotlight);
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
    {#each calls(hero) as offer (offer.label)}<OfferButton {offer} ondone={onclose} />{/each}
  {:else}
    <p>There is nobody to ask until a hero joins.</p>
  {/if}
</Dialog>
