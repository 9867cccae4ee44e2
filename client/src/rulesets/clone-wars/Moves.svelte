<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { anyWay, whyNot } from '@cantina/shared/rulesets/clone-wars/attempt.ts';
  import type { Hero } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { firstMoveOffer, moveOffer } from '@cantina/shared/rulesets/clone-wars/offers/player.ts';
  import { moveIds, type MoveId } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import MoveGrid from '../../table/actions/MoveGrid.svelte';
  import { useGame } from './context.ts';
  import Hint from '../../ui/Hint.svelte';
  import RollSheet from './RollSheet.svelte';

  const { character, children }: { character: Id; children?: Snippet } = $props();
  const context = useGame();
  const hero = $derived(context.view.game.heroes[character]);
  let move = $state<MoveId>();

  /** With the guns jammed, Fight still opens if there is anyone to fight in person. */
  function tileFor(own: Hero, each: MoveId): Offer {
    const first = firstMoveOffer(context.view, own, each);
    return first.why ? moveOffer(context.view, own, anyWay(context.view, own, each)) : first;
  }

  $effect(() => {
    if (move && (!hero || whyNot(context.view, hero, move))) move = undefined;
  });
</script>

{#if hero}
  {#if !context.isMc}<Hint id="moves">
      {context.told ? 'Say your idea out loud' : 'Tell the MC your idea first'}. Then tap the move that fits.
    </Hint>{/if}
  <MoveGrid
    offers={moveIds.map((each) => tileFor(hero, each))}
    onpick={(index) => (move = moveIds[index])}
    {children}
  />
  {#if move}<RollSheet {hero} {move} onclose={() => (move = undefined)} />{/if}
{/if}
