<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Clip } from '@cantina/shared/film/clip.ts';
  import Frame from './Frame.svelte';
  import type { Projector } from './projector.svelte.ts';

  const { projector, space }: { projector: Projector; space: string } = $props();
  const wipeMs = 700;
  const wipes = ['across', 'iris', 'back', 'down'];
  let [outerWidth, outerHeight] = $state([0, 0]);
  // It is laid out for a phone, and a larger screen shows the same, larger.
  const zoom = $derived(
    Math.max(Math.min(1, outerWidth / 340, outerHeight / 320), Math.min(outerWidth / 400, outerHeight / 460)),
  );

  /** The take that is up, over the last clip of the one that it wipes away. */
  let layers = $state.raw<{ id: string; cut: number; clip: Clip }[]>([]);
  let cuts = 0;
  $effect.pre(() => {
    const { take, clip } = projector;
    if (!take || !clip) return undefined;
    const top = untrack(() => layers).at(-1);
    if (top?.id === take.id) return void (layers = [{ ...top, clip }]);
    const next = { id: take.id, cut: cuts++, clip };
    layers = top && !untrack(() => prefersReducedMotion.current) ? [top, next] : [next];
    const timer = setTimeout(() => (layers = layers.slice(-1)), wipeMs);
    return () => clearTimeout(timer);
  });
  const said = $derived(projector.words);
</script>

<div
  class={['screen', { paused: projector.paused }]}
  bind:clientWidth={outerWidth}
  bind:clientHeight={outerHeight}
  aria-hidden="true"
>
  {#if zoom > 0}
    {const [width, height] = $derived([outerWidth / zoom, outerHeight / zoom])}
    <div class="gate" style:width="{width}px" style:height="{height}px" style:transform="scale({zoom})">
      {#each layers as { cut, clip } (cut)}
        <div class="layer {wipes[cut % wipes.length]}" style:animation-duration="{cut > 0 ? wipeMs : 0}ms">
          <Frame {clip} {width} {height} {space} />
        </div>
      {/each}
    </div>
  {/if}
</div>
<p class="unseen" role="status">{said?.by ? `${said.by}: ` : ''}{said?.text}</p>

<style>
  .screen,
  .layer {
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: #03040b;
    color: #fff;
  }
  /* Not `zoom`, under which WebKit misreports where things are. */
  .gate {
    position: absolute;
    font-size: 16px;
    transform-origin: 0 0;
    user-select: none;
  }
  .layer {
    isolation: isolate;
    animation: wipe ease-in-out;
  }
  .across {
    --from: inset(0 100% 0 0);
  }
  .back {
    --from: inset(0 0 0 100%);
  }
  .down {
    --from: inset(0 0 100% 0);
  }
  .iris {
    --from: circle(0%);
    --to: circle(75%);
  }
  .paused .layer :global(*) {
    animation-play-state: paused !important;
  }
  @keyframes wipe {
    from {
      clip-path: var(--from);
    }
    to {
      clip-path: var(--to, inset(0));
    }
  }
</style>
