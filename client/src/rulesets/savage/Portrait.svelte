<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { leaderOf, type Game } from '@cantina/shared/rulesets/savage/game.ts';
  import { useTable } from '../../table/context.svelte.ts';
  import Face from './Face.svelte';

  const { character, size }: { character: Id; size: number } = $props();
  const context = useTable<Game>();
  const figure = $derived(leaderOf(context.view.game, character));
</script>

{#if figure}<Face
    look={figure.sheet.look}
    foe={figure.side === 'foes'}
    down={figure.fate !== 'up'}
    {size}
  />{/if}
