<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { isUp, type Game } from '@cantina/shared/rulesets/saga/game.ts';
  import { usePlace } from '../../table/place.svelte.ts';
  import Emblem from './Emblem.svelte';

  const { character, size }: { character: Id; size: number } = $props();
  const place = usePlace<Game>();
  const one = $derived(place.view.game.combatants[character] ?? place.view.game.departed[character]);
</script>

{#if one}<Emblem block={one.block} side={one.side} {size} out={!isUp(one)} />{/if}
