<script lang="ts" module>
  import type { Mood } from '@cantina/shared/story/looks/look.ts';
  import { flat, line, oval, sparkle, type Drawing } from './shape.ts';

  type Kind = NonNullable<Mood['weather']>;

  interface Fall {
    /** Repeats every `TILE` pixels. */
    readonly tile: Drawing;
    /** Tiles travelled in one round, across and down. */
    readonly way: readonly [number, number];
    readonly seconds: number;
    readonly haze?: string;
  }

  const TILE = 240;
  const SETTLES_AFTER = 12;

  function strewn(count: number, draw: (x: number, y: number, n: number) => string, seed = 0): string {
    const at = (n: number, step: number): number =>
      12 + Math.round((((n + seed) * step + 0.16 * Math.abs(Math.sin(n * n))) % 1) * (TILE - 24));
    return Array.from({ length: count }, (_, n) =>
      draw(at(n + 1, 0.618), 12 + Math.round((n * (TILE - 24)) / count), n),
    ).join('');
  }

  const dots = (count: number, seed: number): string => strewn(count, (x, y) => `M${x} ${y}h0`, seed);
  const rain = (count: number): Drawing => [
    line(
      strewn(count, (x, y) => `M${x} ${y - 8}v19`),
      '#cfe6ff',
      1.5,
      0.6,
    ),
  ];

  // prettier-ignore
  const falls: Readonly<Record<Kind, Fall>> = {
    rain: { tile: rain(30), way: [0, 1], seconds: 0.6, haze: '#24345c55' },
    storm: { tile: rain(48), way: [0, 1], seconds: 0.4, haze: 'linear-gradient(#12142ed9, #1c244866 60%)' },
    snow: { tile: [line(dots(11, 3), '#fff', 6, 0.9), line(dots(22, 40), '#fff', 3, 0.7)], way: [0, 1], seconds: 6, haze: 'linear-gradient(#dfeaff11 60%, #dfeaff66)' },
    fog: { tile: [line('M30 60h110M110 84h96M40 170h70M80 196h130', '#fff', 26, 0.07)], way: [1, 0], seconds: 12, haze: 'linear-gradient(#aab6cc33, #c5cfe0a6 65%, #aab6cc80)' },
    sand: { tile: [line(strewn(14, (x, y) => `M${x - 11} ${y}h22`), '#ffe2a8', 1.6, 0.55), line(dots(30, 9), '#ffe2a8', 2.4, 0.8)], way: [1, 0], seconds: 0.8, haze: 'linear-gradient(#c98a3c55, #d9a050a0)' },
    embers: { tile: [line(dots(9, 5), '#ff7a2b', 10, 0.25), line(dots(9, 5), '#ffd166', 3.6), line(dots(12, 21), '#ff7a2b', 2.4)], way: [0, -1], seconds: 4, haze: 'linear-gradient(#0000 45%, #ff5a1f55)' },
    sparkles: { tile: [flat(strewn(7, (x, y, n) => sparkle(x, y, 5 + (n % 3) * 2.5), 2), '#fff3b0'), flat(strewn(10, (x, y) => oval(x, y, 1.8), 17), '#ffc4f0')], way: [0, -1], seconds: 12 },
  };
</script>

<script lang="ts">
  import Shapes from './Shapes.svelte';

  const { weather, lively }: { weather: Kind; lively: boolean } = $props();
  const id = $props.id();
  const { tile, way, seconds, haze } = $derived(falls[weather]);
</script>

<!-- One sheet slides, which needs no repainting. It then comes to rest, so that an idle table does no work. -->
<div class="haze" style:background={haze}>
  {#if weather === 'storm'}
    <svg class="bolt" viewBox="0 0 40 100">
      <path d="M22 0L6 46h13L8 100l28-62H22L36 0z" fill="#fff3b0" />
    </svg>
  {/if}
  <div
    class={['sheet', { lively }]}
    data-weather={weather}
    style:inset="{-TILE * Math.max(way[1], 0)}px 0 {TILE * Math.min(way[1], 0)}px {-TILE * way[0]}px"
    style:--to="translate({way[0] * TILE}px, {way[1] * TILE}px)"
    style:animation-duration="{seconds}s"
    style:animation-iteration-count={Math.round(SETTLES_AFTER / seconds)}
  >
    <svg width="100%" height="100%">
      <pattern {id} width={TILE} height={TILE} patternUnits="userSpaceOnUse">
        <Shapes drawing={tile} />
      </pattern>
      <rect width="100%" height="100%" fill="url(#{id})" />
    </svg>
  </div>
</div>

<style>
  .haze,
  .sheet,
  .bolt {
    position: absolute;
  }
  .haze {
    inset: 0;
  }
  .bolt {
    top: 0;
    left: 68%;
    height: 46%;
    opacity: 0.85;
  }
  .lively {
    animation: fall linear;
  }
  @keyframes fall {
    to {
      transform: var(--to);
    }
  }
</style>
