<script lang="ts">
  import type { Look } from '@cantina/shared/story/look.ts';
  import { sketch } from './figure.ts';
  import { usePictures } from './pictures.ts';
  import Shapes from './Shapes.svelte';

  const { look, size = 56 }: { look: Look; size?: number } = $props();
  const urlOf = usePictures();
</script>

<svg
  width={size}
  height={size}
  viewBox={'picture' in look ? '0 0 100 100' : sketch(look).face.join(' ')}
  style="flex:none;vertical-align:middle;clip-path:circle(50%);background:#34406f"
  aria-hidden="true"
>
  {#if 'picture' in look}
    <image href={urlOf(look.picture)} width="100" height="100" preserveAspectRatio="xMidYMin slice" />
  {:else}
    <Shapes drawing={sketch(look).drawing} />
  {/if}
</svg>
