<script lang="ts">
  import type { Look } from '@cantina/shared/story/looks/look.ts';
  import { extentOf } from './figure.ts';
  import Figure from './Figure.svelte';

  interface Props {
    look: Look;
    width: number;
    height?: number;
    /** The most that an ordinary person may measure, so that something tiny stays small. */
    most?: number;
  }

  /** A whole figure, as large as fits a box. */
  const { look, width, height = width, most = Infinity }: Props = $props();
  const extent = $derived(extentOf(look));
</script>

<span style:width="{width}px" style:height="{height}px">
  <Figure {look} unit={Math.min(most, width / extent.width, height / extent.height)} />
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
  }
</style>
