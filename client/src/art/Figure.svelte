<script lang="ts">
  import type { Look } from '@cantina/shared/story/looks/look.ts';
  import { extentOf, sketch } from './figure.ts';
  import { usePictures } from './pictures.ts';
  import Shapes from './Shapes.svelte';

  interface Props {
    look: Look;
    /** How tall an ordinary person would be. The figure's own size follows from its look. */
    unit?: number;
  }

  const { look, unit = 120 }: Props = $props();
  const urlOf = usePictures();
  const { width, height } = $derived(extentOf(look));
</script>

<!-- It faces right, with its feet on the bottom edge. A pose swings what it holds by rotating `.weapon`. -->
{#if 'picture' in look}
  <svg width={width * unit} height={height * unit} viewBox="0 0 100 100" aria-hidden="true">
    <image href={urlOf(look.picture, 'standing')} width="100" height="100" preserveAspectRatio="xMidYMax" />
  </svg>
{:else}
  {const { drawing, held, hand, box } = $derived(sketch(look))}
  <svg
    width={width * unit}
    height={height * unit}
    viewBox={box.join(' ')}
    overflow="visible"
    aria-hidden="true"
  >
    <Shapes {drawing} />
    <g transform="translate({hand.join(' ')})">
      <g class="weapon"><Shapes drawing={held} /></g>
    </g>
  </svg>
{/if}
