<script lang="ts">
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import { need, type Id } from '@cantina/shared/engine/records.ts';
  import { firstWish, targetsFor } from '@cantina/shared/rulesets/clone-wars/attempt.ts';
  import { moveOffer } from '@cantina/shared/rulesets/clone-wars/offers/player.ts';
  import type { MoveId } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import Aim from '../pbta/Aim.svelte';
  import { useGame } from './context.ts';
  import RollSheet from './RollSheet.svelte';

  const { thing, onclose }: { thing: Id; onclose: () => void } = $props();
  const context = useGame();
  const { view } = $derived(context);

  function movesOf(id: Id): { move: MoveId; offer: Offer }[] {
    const hero = need(view.game.heroes, id);
    return (['fight', 'negotiate', 'read'] as const)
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
