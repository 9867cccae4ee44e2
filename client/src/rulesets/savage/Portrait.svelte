<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { leaderOf } from '@cantina/shared/rulesets/savage/game.ts';
  import { useGame } from './context.ts';
  import Portrait from '../../art/Portrait.svelte';

  const { character, size }: { character: Id; size: number } = $props();
  const context = useGame();
  const figure = $derived(leaderOf(context.view.game, character));
  const look = $derived(figure && context.lookOf(figure.id));
</script>

{#if figure && look}<Portrait {look} foe={figure.side === 'foes'} down={figure.fate !== 'up'} {size} />{/if}
