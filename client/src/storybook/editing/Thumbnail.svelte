<script lang="ts">
  import type { Panel } from '@cantina/shared/storybook/chapter.ts';
  import { frame } from '../Frame.svelte';
  import PanelPicture from '../PanelPicture.svelte';

  const { panel, space }: { panel: Panel; space: string | undefined } = $props();
  let near = $state(false);

  /** A chapter has dozens of stages, and a phone need only draw those that it comes to. */
  function watch(room: HTMLElement): () => void {
    const observer = new IntersectionObserver((seen) => (near ||= seen.some((each) => each.isIntersecting)));
    observer.observe(room);
    return () => observer.disconnect();
  }
</script>

<div style:aspect-ratio="{frame.width} / {frame.height}" {@attach watch}>
  {#if near}<PanelPicture {panel} {space} />{/if}
</div>

<style>
  div {
    flex: none;
    isolation: isolate;
  }
</style>
