<script lang="ts">
  import { untrack } from 'svelte';
  import Figure from './art/Figure.svelte';
  import type { FigureKind, Nature } from './art/figures.ts';

  interface Props {
    kind: FigureKind;
    count: number;
    nature?: Nature;
    flying?: boolean;
    largest: number;
  }

  const { kind, count, nature, flying, largest }: Props = $props();
  const mostDrawn = 200;
  // Figures are sized for the group at its biggest, so that the survivors do not jump as others fall.
  let peak = $state(untrack(() => count));
  $effect(() => {
    if (count > peak) peak = count;
  });
  const size = $derived(Math.max(11, Math.min(largest, Math.floor(112 / Math.sqrt(peak)))));
</script>

<span class="wrap">
  {#each { length: Math.min(count, mostDrawn) }, index (index)}
    <span class="figure">
      <Figure {kind} {nature} {flying} {size} />
    </span>
  {/each}
</span>

<style>
  .wrap {
    gap: 0;
  }
  .figure {
    display: flex;
  }
</style>
