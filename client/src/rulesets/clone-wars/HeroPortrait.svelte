<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { useGame } from './context.ts';
  import Portrait from '../../art/Portrait.svelte';

  const { character, size }: { character: Id; size: number } = $props();
  const context = useGame();
  const hero = $derived(context.view.game.heroes[character]);
  const look = $derived(context.lookOf(character));
</script>

{#if hero && look}
  <span class={{ tempted: hero.conditions.includes('tempted'), out: hero.unconscious }}>
    <Portrait {look} {size} />
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    flex: none;
    transition: transform 0.4s;
  }
  .tempted {
    filter: drop-shadow(0 0 5px #ff2244);
  }
  .out {
    filter: grayscale(1);
    transform: rotate(-25deg);
  }
</style>
