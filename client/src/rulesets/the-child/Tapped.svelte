<script lang="ts">
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import { need, type Id } from '@cantina/shared/engine/records.ts';
  import { firstWish, playableMoves, targetsFor } from '@cantina/shared/rulesets/the-child/attempt.ts';
  import { moveOffer } from '@cantina/shared/rulesets/the-child/offers/player.ts';
  import Aim from '../pbta/Aim.svelte';
  import { useGame } from './context.ts';
  import RollSheet from './RollSheet.svelte';

  const { thing, onclose }: { thing: Id; onclose: () => void } = $props();
  const context = useGame();
  const { view } = $derived(context);

  function movesOf(id: Id): { move: string; offer: Offer }[] {
    const hero = need(view.game.heroes, id);
    return playableMoves(view.game, hero)
      .filter((move) => targetsFor(view, hero, move).some((target) => target.id === thing))
      .map((move) => ({
        move,
        offer: moveOffer(view, hero, { ...firstWish(view, hero, move), target: thing }),
      }));
  }
</script>

<Aim {thing} {onclose} {movesOf}>
  {#snippet sheet(hero, move)}<RollSheet
      hero={need(view.game.heroes, hero)}
      {move}
      aimedAt={thing}
      {onclose}
    />{/snippet}
</Aim>
