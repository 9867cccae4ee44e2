<script lang="ts">
  import { untrack } from 'svelte';
  import type { Look } from '@cantina/shared/story/looks/look.ts';
  import Figure from '../art/Figure.svelte';
  import { extentOf, sketch } from '../art/figure.ts';

  interface Props {
    id: string;
    look: Look;
    unit: number;
    way: number;
    /** Whether there are too many copies to draw each stroke by stroke. */
    many: boolean;
  }

  /** The figure that a crowd is copied from, with its feet at the origin. For many, a page swaps in a bitmap of it. */
  const { id, look, unit, way, many }: Props = $props();
  const { width, height } = $derived(extentOf(look));
  // What a figure holds may stick out of its box.
  const [margin, pixels] = [0.25, 256];
  const box = $derived({
    x: -margin * 100,
    y: -margin * 100,
    width: (width + 2 * margin) * 100,
    height: (height + 2 * margin) * 100,
  });
  const drawing = $derived(many && !('picture' in look) ? JSON.stringify(sketch(look)) : undefined);
  let bitmap = $state.raw<{ of: string; url: string }>();

  async function flatten(figure: SVGGElement, of: string): Promise<void> {
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [
      Math.round((pixels * box.width) / 100),
      Math.round((pixels * box.height) / 100),
    ];
    const frame = `width="${canvas.width}" height="${canvas.height}" viewBox="${Object.values(box).join(' ')}"`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${new XMLSerializer().serializeToString(figure)}</svg>`;
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    canvas.getContext('2d')?.drawImage(image, 0, 0);
    if (of === drawing) bitmap = { of, url: canvas.toDataURL() };
  }

  let strokes = $state<SVGGElement>();
  $effect(() => {
    const [figure, of] = [strokes, drawing];
    if (figure && of) untrack(() => void flatten(figure, of));
  });
</script>

<svg>
  <defs>
    <g {id} transform="scale({(way * unit) / 100} {unit / 100}) translate({-width * 50} {-height * 100})">
      {#if bitmap && bitmap.of === drawing}
        <image href={bitmap.url} {...box} />
      {:else}
        <g bind:this={strokes}><Figure {look} unit={100} /></g>
      {/if}
    </g>
  </defs>
</svg>

<style>
  svg {
    position: absolute;
    width: 1px;
    height: 1px;
  }
</style>
