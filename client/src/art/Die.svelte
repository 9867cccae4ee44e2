<script lang="ts" module>
  import { oval } from './shape';

  // Cells of a three-by-three grid, in reading order.
  const PIPS: Record<number, readonly number[]> = {
    1: [4],
    2: [2, 6],
    3: [2, 4, 6],
    4: [0, 2, 6, 8],
    5: [0, 2, 4, 6, 8],
    6: [0, 2, 3, 5, 6, 8],
  };
  const HEXAGON = 'M20 4l14 8v15l-14 8-14-8V12z';
  const OUTLINES: Record<number, string> = {
    4: 'M20 4l16 27H4z',
    6: 'M7 6h26v26H7z',
    8: 'M20 4l15 15-15 15L5 19z',
    10: 'M20 4l15 13v6L20 34 5 23v-6z',
    12: 'M20 4l16 12-6 18H10L4 16z',
  };

  function pip(cell: number): string {
    return oval(11 + (cell % 3) * 9, 10 + Math.floor(cell / 3) * 9, 3.5);
  }
</script>

<script lang="ts">
  interface Props {
    face: number;
    sides?: number;
    size?: number;
    tumble?: boolean;
  }

  const { face, sides = 6, size = 36, tumble = false }: Props = $props();
  const pips = $derived(sides === 6 ? PIPS[face] : undefined);
  const outline = $derived(OUTLINES[sides] ?? HEXAGON);
</script>

<svg
  class={{ tumble }}
  width={size}
  height={size}
  viewBox="0 0 40 40"
  role="img"
  aria-label="Die showing {face}"
>
  <g stroke-width={sides === 6 ? 9 : 6} stroke-linejoin="round">
    <path d={outline} fill="#d08a2e" stroke="#d08a2e" transform="translate(0 2.5)" />
    <path d={outline} fill="#fff4dc" stroke="#fff4dc" />
  </g>
  <g class="face" fill="#171528">
    {#if pips}
      <path d={pips.map(pip).join('')} />
    {:else}
      <text x="20" y={sides === 4 ? 29 : 26} font-size={face > 99 ? 14 : 19}>{face}</text>
    {/if}
  </g>
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
  text {
    font-weight: 700;
    text-anchor: middle;
  }
  @media (prefers-reduced-motion: no-preference) {
    .tumble {
      animation: tumble 700ms ease-out;
    }
    /* Dice side by side roll from opposite directions, so a pair does not move as one. */
    .tumble:nth-of-type(even) {
      --way: -1;
      animation-duration: 620ms;
    }
    .tumble .face {
      animation: settle 600ms ease-in;
    }
  }
  @keyframes tumble {
    0% {
      transform: translate(calc(var(--way, 1) * -60%), -70%) rotate(calc(var(--way, 1) * -620deg)) scale(0.5);
    }
    45% {
      transform: translate(0, 6%) rotate(calc(var(--way, 1) * -170deg)) scale(1.1);
    }
    68% {
      transform: translate(0, -22%) rotate(calc(var(--way, 1) * -50deg));
    }
    86% {
      transform: rotate(calc(var(--way, 1) * 10deg));
    }
  }
  @keyframes settle {
    0%,
    50% {
      opacity: 0.2;
    }
  }
</style>
