<script lang="ts">
  import Label from './Label.svelte';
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
    <polyline class={['rim', { dashed }]} points={pointsOf(path)} />
    <polyline class={[tone, { dashed }]} points={pointsOf(path)} />
  {:else if label && end}
    <g class={tone}>
      <Label
        text={label}
        at={end}
        {scale}
        size={14}
        above={13 + Math.max(12, scale * 0.7)}
        colour="var(--tone, var(--text))"
      />
    </g>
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
  .rim {
    stroke: var(--page);
    stroke-width: 4;
  }
</style>
