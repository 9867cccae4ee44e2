<script lang="ts">
  import type { Panel } from '@cantina/shared/storybook/chapter.ts';
  import { usePictures } from '../../art/pictures.ts';
  import Stage from '../../stage/Stage.svelte';

  const { panel }: { panel: Panel } = $props();
  const pictures = usePictures();
  const [width, height] = [480, 240];
  let shownWidth = $state(0);
  let near = $state(false);

  /** A chapter has dozens of stages, and a phone need only draw those that it comes to. */
  function watch(frame: HTMLElement): () => void {
    const observer = new IntersectionObserver((seen) => (near ||= seen.some((each) => each.isIntersecting)));
    observer.observe(frame);
    return () => observer.disconnect();
  }
</script>

<div class="thumbnail" aria-hidden="true" bind:clientWidth={shownWidth} {@attach watch}>
  {#if near && panel.picture}
    {const url = $derived(pictures(panel.picture))}
    {#if url}<img src={url} alt="" />{/if}
  {:else if near}
    <div class="set" inert style:width="{width}px" style:height="{height}px" style:scale={shownWidth / width}>
      <Stage still={panel.after} {width} {height} />
    </div>
  {/if}
</div>

<style>
  .thumbnail {
    position: relative;
    flex: none;
    aspect-ratio: 2;
    overflow: hidden;
    background: var(--page);
    isolation: isolate;
  }
  .set,
  img {
    position: absolute;
    inset: 0;
    transform-origin: 0 0;
  }
  .set :global(*) {
    animation: none !important;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
