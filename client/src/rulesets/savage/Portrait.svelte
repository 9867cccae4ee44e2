<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { leaderOf } from '@cantina/shared/rulesets/savage/game.ts';
  import { useGame } from './context.ts';
  import Face from './Face.svelte';

  const { character, size }: { character: Id; size: number } = $props();
  const context = useGame();
  const figure = $derived(leaderOf(context.view.game, character));
</script>

{#if figure}<Face
    look={figure.sheet.look}
    foe={figure.side === 'foes'}
    down={figure.fate !== 'up'}
    {size}
  />{/if}
