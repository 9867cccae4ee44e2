<script lang="ts" generics="Move extends string">
  import type { Snippet } from 'svelte';
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import MoveGrid from '../../table/actions/MoveGrid.svelte';
  import { useTable } from '../../table/context.svelte.ts';
  import ActorDialog from '../../table/scene/ActorDialog.svelte';

  interface Props {
    thing: Id;
    onclose: () => void;
    /** The moves that a hero could aim at it. */
    movesOf: (hero: Id) => readonly { move: Move; offer: Offer }[];
    sheet: Snippet<[hero: Id, move: Move]>;
  }

  /** A closer look at a figure, which leads on to a roll that is aimed at it. */
  const { thing, onclose, movesOf, sheet }: Props = $props();
  const context = useTable();
  const hero = $derived(
    (context.own.find(({ id }) => id === context.view.table.spotlight) ?? context.own[0])?.id,
  );
  const moves = $derived(hero && context.live ? movesOf(hero).filter(({ offer }) => offer.intent) : []);
  let picked = $state<Move>();
</script>

{#if hero && picked && moves.some(({ move }) => move === picked)}
  {@render sheet(hero, picked)}
{:else}
  <ActorDialog {thing} {onclose}>
    {#if moves.length > 0}
      <MoveGrid offers={moves.map(({ offer }) => offer)} onpick={(index) => (picked = moves[index]?.move)} />
    {/if}
  </ActorDialog>
{/if}
