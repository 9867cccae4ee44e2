<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import {
    calledMoves,
    firstWish,
    playableMoves,
    whyNot,
  } from '@cantina/shared/rulesets/the-child/attempt.ts';
  import { moveOffer } from '@cantina/shared/rulesets/the-child/offers/player.ts';
  import MoveGrid from '../../table/actions/MoveGrid.svelte';
  import { useGame } from './context.ts';
  import Hint from '../../ui/Hint.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Pockets from './Pockets.svelte';
  import RollSheet from './RollSheet.svelte';

  const { character, children }: { character: Id; children?: Snippet } = $props();
  const context = useGame();
  const hero = $derived(context.view.game.heroes[character]);
  const commonest = ['act-under-fire', 'persuade', 'read-situation', 'read-person', 'help'];
  const twoRows = 8;
  let move = $state<string>();
  let unfolded = $state(false);

  const called = $derived(hero ? calledMoves(context.view.game, hero) : []);
  const all = $derived.by(() => {
    if (!hero || called.length > 0) return called;
    const playable = playableMoves(context.view.game, hero);
    return [...new Set([...hero.moves.filter((id) => playable.includes(id)), ...commonest, ...playable])];
  });
  // Only a phone's dock is short of room.
  let width = $state(0);
  const cramped = $derived(children !== undefined && width < 480);
  const folds = $derived(cramped && all.length > twoRows);
  const shown = $derived(folds && !unfolded ? all.slice(0, twoRows) : all);

  function close(): void {
    [move, unfolded] = [undefined, false];
  }

  $effect(() => {
    if (move && (!hero || whyNot(context.view, hero, move))) close();
  });
</script>

{#if hero}
  <div class="stack tight moves" style:--across={Math.min(4, shown.length)} bind:clientWidth={width}>
    {#if !context.isMc}<Hint id="moves">Tell the MC your idea first. Then tap the move that fits.</Hint>{/if}
    {#if called.length === 0}<Pockets {hero} />{/if}
    <MoveGrid
      offers={shown.map((each) => moveOffer(context.view, hero, firstWish(context.view, hero, each)))}
      onpick={(index) => (move = shown[index])}
    />
    <div class="row last">
      {#if folds}
        <button class="grow" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
          <Icon name="more" />{unfolded ? 'Fewer moves' : 'More moves'}
        </button>
      {/if}
      {@render children?.()}
    </div>
  </div>
  {#if move}<RollSheet {hero} {move} onclose={close} />{/if}
{/if}

<style>
  .moves :global(.frame .tile) {
    min-height: 66px;
    padding: 4px 1px;
    font-size: 0.8125rem;
  }
  .moves :global(.frame .tile > svg) {
    width: 28px;
    height: 28px;
  }
  .last {
    justify-content: end;
  }
  .last :global(.tile) {
    flex: none;
    padding: 2px 8px;
    gap: 0;
  }
</style>
