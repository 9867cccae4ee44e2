<script lang="ts">
  import { encode } from 'uqr';

  const { link }: { link: string } = $props();
  const { data, size } = $derived(encode(link, { border: 3 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg
  width="140"
  height="140"
  viewBox="0 0 {size} {size}"
  role="img"
  aria-label="QR code of the link"
  shape-rendering="crispEdges"
>
  <rect width={size} height={size} fill="#fff" />
  <path d={path} fill="#000" />
</svg>

<style>
  svg {
    border-radius: 8px;
  }
</style>
