<script lang="ts">
  import type { MapState } from '@cantina/shared/map/map.ts';
  import type { Point } from '@cantina/shared/map/point.ts';
  import { reachOf } from '@cantina/shared/map/route.ts';
  import { pointsOf } from './token.ts';

  /** Everywhere that can be walked to. On a crowded map it spreads over several frames, or a phone would freeze. */
  const { map, from, inches }: { map: MapState; from: Point; inches: number } = $props();
  const sliceMs = 8;
  let shapes = $state.raw<string[]>([]);

  $effect(() => {
    const outlines = reachOf(map, from, inches);
    const found: string[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;
    function gather(): void {
      const end = performance.now() + sliceMs;
      for (let next = outlines.next(); !next.done; next = outlines.next()) {
        found.push(pointsOf(next.value));
        if (performance.now() < end) continue;
        timer = setTimeout(gather);
        break;
      }
      shapes = [...found];
    }
    gather();
    return () => clearTimeout(timer);
  });
</script>

{#each shapes as points, index (index)}<polygon {points} />{/each}
