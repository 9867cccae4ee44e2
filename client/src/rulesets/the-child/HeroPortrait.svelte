<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { clock } from '@cantina/shared/rulesets/the-child/terms.ts';
  import { useGame } from './context.ts';
  import Portrait from './art/Portrait.svelte';

  const { character, size }: { character: Id; size: number } = $props();
  const context = useGame();
  const hero = $derived(context.view.game.heroes[character]);
</script>

{#if hero}
  <span class={{ faded: hero.harm === clock.full }}>
    <Portrait playbook={hero.playbook} look={hero.look} {size} />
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
