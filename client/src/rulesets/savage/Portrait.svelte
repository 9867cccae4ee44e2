<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { leaderOf, type Game } from '@cantina/shared/rulesets/savage/game.ts';
  import { usePlace } from '../../table/place.svelte.ts';
  import Face from './Face.svelte';

  const { character, size }: { character: Id; size: number } = $props();
  const place = usePlace<Game>();
  const figure = $derived(leaderOf(place.view.game, character));
</script>

{#if figure}<Face
    look={figure.sheet.look}
    foe={figure.side === 'foes'}
    down={figure.fate !== 'up'}
    {size}
  />{/if}
