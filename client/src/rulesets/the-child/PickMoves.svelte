<script lang="ts">
  import { contentOf } from '@cantina/shared/rulesets/the-child/content.ts';
  import { moveIcon } from '@cantina/shared/rulesets/the-child/moves/all.ts';
  import PickMoves from '../pbta/PickMoves.svelte';
  import { useGame } from './context.ts';

  let {
    from,
    picks,
    picked = $bindable(),
  }: { from: readonly string[]; picks: number; picked: string[] } = $props();
  const context = useGame();
  const { moves } = $derived(contentOf(context.view.table));
</script>

<PickMoves
  {from}
  {picks}
  bind:picked
  describe={(id) =>
    moves[id] && { name: moves[id].name, text: `${moves[id].when}. ${moves[id].text}`, icon: moveIcon(id) }}
/>
