<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { whyNot } from '@cantina/shared/rulesets/clone-wars/attempt.ts';
  import { firstMoveOffer } from '@cantina/shared/rulesets/clone-wars/offers/player.ts';
  import { moveIds, type MoveId } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import MoveGrid from '../../table/actions/MoveGrid.svelte';
  import { useGame } from './context.ts';
  import Hint from '../../ui/Hint.svelte';
  import RollSheet from './RollSheet.svelte';

  const { character, children }: { character: Id; children?: Snippet } = $props();
  const context = useGame();
  const hero = $derived(context.view.game.heroes[character]);
  let move = $state<MoveId>();

  $effect(() => {
    if (move && (!hero || whyNot(context.view, hero, move))) move = undefined;
  });
</script>

{#if hero}
  {#if !context.isMc}<Hint id="moves">Tell the MC your idea first. Then tap the move that fits.</Hint>{/if}
  <MoveGrid
    offers={moveIds.map((each) => firstMoveOffer(context.view, hero, each))}
    onpick={(index) => (move = moveIds[index])}
    {children}
  />
  {#if move}<RollSheet {hero} {move} onclose={() => (move = undefined)} />{/if}
{/if}
