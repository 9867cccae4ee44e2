<script lang="ts">
  import type { Drawing } from './shape';

  const { drawing }: { drawing: Drawing } = $props();
</script>

<g stroke-linecap="round" stroke-linejoin="round">
  {#each drawing as shape, layer (layer)}
    <path
      d={shape.d}
      fill={shape.fill}
      stroke={shape.stroke}
      stroke-width={shape.width}
      opacity={shape.opacity}
      transform={shape.transform}
    />
  {/each}
</g>
