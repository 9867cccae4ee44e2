<script lang="ts">
  const { size, filled }: { size: number; filled: number } = $props();

  function slice(index: number): string {
    const point = (step: number): string => {
      const angle = (2 * Math.PI * step) / size;
      return `${16 * Math.sin(angle)} ${-16 * Math.cos(angle)}`;
    };
    return `M0 0L${point(index)}A16 16 0 0 1 ${point(index + 1)}z`;
  }
</script>

<svg width="36" height="36" viewBox="-18 -18 36 36" aria-hidden="true">
  {#each { length: size }, index (index)}
    <path
      d={slice(index)}
      fill={index < filled ? 'var(--bad)' : 'var(--page)'}
      stroke="var(--muted)"
      stroke-width="1.5"
    />
  {/each}
</svg>
