<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { isUp } from '@cantina/shared/rulesets/saga/game.ts';
  import { useGame } from './context.ts';
  import Emblem from './Emblem.svelte';

  const { character, size }: { character: Id; size: number } = $props();
  const context = useGame();
  const one = $derived(context.view.game.combatants[character] ?? context.view.game.departed[character]);
</script>

{#if one}<Emblem block={one.block} side={one.side} {size} out={!isUp(one)} />{/if}
