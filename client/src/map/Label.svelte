<script lang="ts">
  import type { Point } from '@cantina/shared/map/point.ts';

  interface Props {
    text: string;
    at: Point;
    /** Pixels to the inch. The words keep their size at any zoom. */
    scale: number;
    /** In pixels, as is `above`. */
    size: number;
    above?: number;
    colour?: string;
  }

  const { text, at, scale, size, above = 0, colour = 'var(--text)' }: Props = $props();
</script>

<text transform="translate({at.x} {at.y}) scale({1 / scale})" y={-above} font-size={size} fill={colour}>
  {text}
</text>

<style>
  /* The dark rim keeps it legible on any picture. */
  text {
    stroke: var(--page);
    stroke-linejoin: round;
    stroke-width: 4;
    font-weight: 700;
    paint-order: stroke;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
