<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { actorIn } from '@cantina/shared/story/stage/still.ts';
  import Portrait from '../../art/Portrait.svelte';
  import { useShow } from './show.svelte.ts';

  /** An actor as a token, which `Strikes` can aim at, and which falls when the blow lands. */
  const { who, size }: { who: Id; size: number } = $props();
  const show = useShow();
  const actor = $derived(actorIn(show.still, who));
</script>

{#if actor}
  <span class={{ down: actor.state === 'down' && !show.isYetToFall(who) }} data-actor={who}>
    <Portrait look={actor.look} {size} />
  </span>
{/if}

<style>
  span {
    display: flex;
    flex: none;
    transition:
      transform 0.45s,
      opacity 0.45s;
  }
  .down {
    transform: rotate(-90deg);
    opacity: 0.5;
  }
</style>
