<script lang="ts">
  import type { Look } from '@cantina/shared/story/looks/look.ts';
  import Fitted from '../../art/Fitted.svelte';

  const { look, count, size }: { look: Look; count: number; size: number } = $props();
</script>

<span class="wrap">
  {#each { length: count }, index (index)}<Fitted {look} width={size * 0.7} height={size} />{/each}
</span>

<style>
  span {
    gap: 0;
  }
</style>
