<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { clock } from '@cantina/shared/rulesets/the-child/terms.ts';
  import { useGame } from './context.ts';
  import Portrait from '../../art/Portrait.svelte';
  import { sky } from './theme.ts';

  const { character, size }: { character: Id; size: number } = $props();
  const context = useGame();
  const hero = $derived(context.view.game.heroes[character]);
  const look = $derived(context.lookOf(character));
</script>

{#if hero && look}
  <span class={{ faded: hero.harm === clock.full }}>
    <Portrait {look} {sky} {size} />
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    flex: none;
  }
  .faded {
    filter: sepia(1) brightness(0.7);
  }
</style>
