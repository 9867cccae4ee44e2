<script lang="ts">
  import { pointsOf, type Trail } from './token.ts';

  /** The words are drawn apart from the lines, so that they can lie over the figures. */
  const {
    trails,
    scale,
    words = false,
  }: { trails: readonly Trail[]; scale: number; words?: boolean } = $props();
</script>

{#each trails as { path, label, tone, dashed }, index (index)}
  {const end = $derived(path.at(-1))}
  {#if !words}
    <polyline class={[tone, { dashed }]} points={pointsOf(path)} />
  {:else if label && end}
    <text
      class={tone}
      transform="translate({end.x} {end.y}) scale({1 / scale})"
      y={-8 - Math.max(12, scale * 0.7)}
    >
      {label}
    </text>
  {/if}
{/each}

<style>
  polyline {
    fill: none;
    stroke: var(--tone, var(--text));
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  .dashed {
    opacity: 0.7;
    stroke-dasharray: 3 6;
  }
  text {
    fill: var(--tone, var(--text));
    stroke: var(--page);
    stroke-linejoin: round;
    stroke-width: 5;
    font-size: 14px;
    font-weight: 700;
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
