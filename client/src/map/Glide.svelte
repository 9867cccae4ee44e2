<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cubicOut } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { between, type Point } from '@cantina/shared/map/point.ts';

  /** Puts its children at a place on the table, and takes `ms` to reach a new one. */
  const { at, ms = 450, children }: { at: Point; ms?: number; children: Snippet } = $props();
  const { x, y } = $derived(at);
  const shown = Tween.of(() => ({ x, y }), {
    duration: () => (prefersReducedMotion.current ? 0 : ms),
    easing: cubicOut,
    interpolate: (from, to) => (share) => between(from, to, share),
  });
  const place = $derived(shown.current);
</script>

<!-- Not a CSS transform, whose lengths WebKit multiplies by the page's zoom. -->
<g transform="translate({place.x} {place.y})">{@render children()}</g>
