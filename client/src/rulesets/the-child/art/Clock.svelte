<script lang="ts">
  import { hours } from '@cantina/shared/rulesets/the-child/terms.ts';

  const { harm, size }: { harm: number; size: number } = $props();
  const numbered = $derived(size > 60);
  const reach = $derived(numbered ? 50 : 35);

  function point(hour: number, radius: number): [x: number, y: number] {
    const angle = (Math.PI * hour) / 6;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  }
</script>

<svg width={size} height={size} viewBox="{-reach} {-reach} {2 * reach} {2 * reach}" aria-hidden="true">
  {#each hours.slice(1) as hour, index (hour)}
    {const [x, y] = point(hour, 42)}
    <path
      d="M0 0L{point(hours[index] ?? 0, 32)}A32 32 0 0 1 {point(hour, 32)}z"
      fill={index < harm ? '#c8402c' : '#f3e7cf'}
      stroke="#2a1806"
      stroke-width={numbered ? 1.5 : 4}
    />
    {#if numbered}<text {x} y={y + 4}>{hour}</text>{/if}
  {/each}
  {#if numbered}<path class="hand" d="M0 4V-26" style:rotate="{30 * (hours[harm] ?? 0)}deg" /><circle
      r="5"
      fill="#2a1806"
    />{/if}
</svg>

<style>
  text {
    fill: var(--muted);
    font-size: 11px;
    font-weight: 700;
    text-anchor: middle;
  }
  .hand {
    stroke: #2a1806;
    stroke-linecap: round;
    stroke-width: 5;
    transition: rotate 0.6s;
  }
</style>
