<script lang="ts">
  import type { Actor } from '@cantina/shared/story/stage/still.ts';
  import Figure from '../../art/Figure.svelte';
  import { extentOf } from '../../art/figure.ts';

  interface Props {
    actor: Actor;
    size: number;
    width: number;
    /** They lead up to the name. */
    words: string | undefined;
  }

  const { actor, size, width, words }: Props = $props();
  const extent = $derived(extentOf(actor.look));
</script>

<div class="curtain">
  <div class="rays"></div>
  <div class="star">
    <Figure look={actor.look} unit={Math.min((size * 0.8) / extent.height, (width * 0.42) / extent.width)} />
  </div>
  <div class="words">
    <span>{words}</span><b class={{ long: actor.name.length > 18 }}>{actor.name}</b>
  </div>
</div>

<style>
  :global(.give-in) .star > :global(svg) {
    filter: brightness(0.5) drop-shadow(0 0 3px #ff2244) drop-shadow(0 0 12px #ff2244);
  }
  :global(.resist) .star > :global(svg) {
    filter: drop-shadow(0 0 10px #fff);
  }
  .words {
    position: relative;
    display: grid;
    gap: 0.2em;
    text-shadow: 0 2px 6px #000;
    animation: slide var(--ms) ease-out both;
  }
  @keyframes slide {
    0%,
    16% {
      transform: translateX(40%);
      opacity: 0;
    }
    30% {
      transform: none;
      opacity: 1;
    }
  }
</style>
