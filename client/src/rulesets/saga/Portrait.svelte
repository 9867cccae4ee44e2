<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { isUp } from '@cantina/shared/rulesets/saga/game.ts';
  import Portrait from '../../art/Portrait.svelte';
  import { useGame } from './context.ts';

  const { character, size }: { character: Id; size: number } = $props();
  const context = useGame();
  const one = $derived(context.view.game.combatants[character] ?? context.view.game.departed[character]);
  const look = $derived(context.lookOf(character));
</script>

{#if one && look}<Portrait {look} foe={one.side === 'foes'} {size} down={!isUp(one)} />{/if}
