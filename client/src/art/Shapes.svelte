<script lang="ts">
  import { rainbow } from './paint.ts';
  import type { Drawing } from './shape.ts';

  const { drawing }: { drawing: Drawing } = $props();
  const id = $props.id();
  const painted = (colour?: string): string | undefined => (colour === 'rainbow' ? `url(#${id})` : colour);
</script>

<g stroke-linecap="round" stroke-linejoin="round">
  {#if drawing.some(({ fill, stroke }) => fill === 'rainbow' || stroke === 'rainbow')}
    <linearGradient {id} gradientUnits="userSpaceOnUse" x2="0" y1="12" y2="74" spreadMethod="repeat">
      {#each rainbow as colour, band (colour)}
        <stop offset={band / 6} stop-color={colour} /><stop offset={(band + 1) / 6} stop-color={colour} />
      {/each}
    </linearGradient>
  {/if}
  {#each drawing as shape, layer (layer)}
    <path
      d={shape.d}
      fill={painted(shape.fill)}
      stroke={painted(shape.stroke)}
      stroke-width={shape.width}
      opacity={shape.opacity}
      transform={shape.transform}
    />
  {/each}
</g>
