<script lang="ts">
  import type { Beat } from '@cantina/shared/engine/beat.ts';
  import type { Line } from '@cantina/shared/engine/line.ts';
  import Icon from '../ui/Icon.svelte';
  import type { Point } from './blocking.ts';

  interface Props {
    line: Line;
    /** The middles of whoever does it and whoever it is done to. */
    who: Point | undefined;
    whom: Point | undefined;
    /** How tall a person is, in pixels. */
    unit: number;
    hostile: boolean;
  }

  /** What flies and flashes in a beat, wherever its actors are: on the stage, in rings or on a map. */
  const { line, who, whom, unit, hostile }: Props = $props();
  const { beat, icon, tone } = $derived(line);
  const bubbles: Partial<Record<Beat['kind'], string | undefined>> = $derived({
    try: icon,
    gain: icon,
    lose: icon,
    help: icon,
    darken: icon,
    tempt: icon,
    speak: 'chat',
    befriend: 'bond',
  });
  const bubble = $derived(beat && bubbles[beat.kind]);
  const star = 'M0-50L10-20 38-36 24-8 52 2 22 12 34 40 6 24-6 52-14 22-42 34-26 6-52-8-22-14-30-42-8-24z';
  const glad = $derived(['gain', 'help', 'befriend', 'rise'].includes(beat?.kind ?? ''));
  const at = ({ x, y }: Point, turn = 0): string =>
    `translate(${x}px, ${y}px) rotate(${turn}rad) scale(${unit / 100})`;
</script>

{#snippet burst(point: Point, size: number)}
  <div style:transform="{at(point)} scale({size})">
    <svg class="burst" viewBox="-55 -55 110 110">
      <path d={star} fill="#ff8a3c" /><path d={star} fill="#fff4c2" transform="scale(0.6) rotate(20)" />
    </svg>
  </div>
{/snippet}

{#if beat?.kind === 'strike'}
  {const end = $derived(whom ?? (who && { x: who.x + unit * (hostile ? -2 : 2), y: who.y }))}
  {#if end}
    {const start = $derived(who ?? { x: end.x, y: end.y - unit * 2 })}
    {const turn = $derived(Math.atan2(end.y - start.y, end.x - start.x))}
    {const length = $derived((Math.hypot(end.x - start.x, end.y - start.y) * 100) / unit)}
    {#if beat.weapon === 'blade'}
      <div class={{ hostile }} style:transform="{at(end)} scaleX({end.x < start.x ? -1 : 1})">
        <svg class="slash" viewBox="-55 -55 110 110"><path d="M-30-50Q62-22 6 52Q34-14-30-50z" /></svg>
      </div>
    {:else if beat.weapon !== 'blow'}
      <div
        class={{ hostile }}
        style:transform={at(start, turn + (beat.missed ? (hostile ? 50 : -50) / (length + 100) : 0))}
        style:--far="{length * (beat.missed ? 1.5 : 1)}px"
      >
        {#each [0, 1, 2] as index (index)}<div
            class={['flying', beat.weapon]}
            style:--index={index}
          ></div>{/each}
      </div>
    {/if}
    {#if !beat.missed && whom}{@render burst(
        end,
        beat.weapon === 'blast' ? 1.5 : beat.weapon === 'blade' ? 0.45 : 0.7,
      )}{/if}
  {/if}
{:else if who}
  {#if beat?.kind === 'hurt' || beat?.kind === 'fall'}{@render burst(who, 0.6)}{/if}
  <div style:transform={at(who)}>
    {#if beat?.kind === 'tempt' || beat?.kind === 'darken'}<div class="aura"></div>{/if}
    {#each { length: glad ? 6 : 0 }, index (index)}
      <svg class="spark" viewBox="-9 -9 18 18" style:--turn="{index * 60 + 30}deg">
        <path d="M0-9Q1-1 9 0 1 1 0 9-1 1-9 0-1-1 0-9z" />
      </svg>
    {/each}
    {#if bubble}<div class={['bubble', beat?.kind !== 'try' && tone]}>
        <Icon name={bubble} size={26} />
      </div>{/if}
  </div>
{/if}

<style>
  /* Each rule's own styles are its still form. */
  div,
  svg {
    position: absolute;
    animation: var(--ms) ease-out both;
  }
  div {
    --light: #45b4ff;
  }
  .hostile,
  .hostile div {
    --light: #ff3b4e;
  }
  .burst,
  .slash {
    top: -55px;
    left: -55px;
    width: 110px;
    height: 110px;
    animation-name: burst;
  }
  .slash {
    fill: #fff;
    stroke: var(--light);
    stroke-linejoin: round;
    stroke-width: 4;
    animation-name: slash;
  }
  .flying {
    transform: translateX(calc(var(--far) * (0.3 + var(--index) * 0.25)));
    animation: fly calc(var(--ms) * 0.22) calc(var(--ms) * (0.08 + var(--index) * 0.1)) linear both;
  }
  .bolt {
    top: calc(var(--index) * 7px - 10px);
    left: -30px;
    width: 38px;
    height: 7px;
    border-radius: 4px;
    background: #fff;
    box-shadow:
      0 0 0 2px var(--light),
      0 0 10px 4px var(--light);
  }
  .force {
    top: -40px;
    left: -30px;
    width: 30px;
    height: 80px;
    border-right: 6px solid var(--light);
    border-radius: 50%;
  }
  .blast {
    top: -8px;
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: #ffd166;
    box-shadow: 0 0 10px 4px #ff8a3c;
  }
  .aura {
    inset: -85px;
    background: radial-gradient(closest-side, #12000390 30%, #e0001f90 60%, transparent);
    animation-name: aura;
  }
  .spark {
    top: -11px;
    left: -11px;
    width: 22px;
    height: 22px;
    fill: #ffe3a3;
    transform: rotate(var(--turn)) translateY(-48px);
    animation-name: spark;
  }
  .bubble {
    display: grid;
    top: -86px;
    left: 6px;
    place-items: center;
    width: 42px;
    height: 42px;
    border: 2px solid #171528;
    border-radius: 21px 21px 21px 3px;
    background: var(--tone, #fff4dc);
    color: #171528;
    transform-origin: 0 100%;
    animation-name: bubble;
  }
  @keyframes burst {
    0%,
    28% {
      transform: scale(0);
      opacity: 1;
    }
    38% {
      transform: scale(1.1) rotate(10deg);
      opacity: 1;
    }
    62%,
    100% {
      transform: scale(1.3) rotate(25deg);
      opacity: 0;
    }
  }
  @keyframes slash {
    0%,
    20% {
      transform: rotate(-70deg) scale(0.6);
      opacity: 0;
    }
    28% {
      transform: none;
      opacity: 1;
    }
    37% {
      transform: rotate(25deg);
      opacity: 0;
    }
    38% {
      transform: scaleY(-1) rotate(-70deg);
      opacity: 0;
    }
    46% {
      transform: scaleY(-1);
      opacity: 1;
    }
    60%,
    100% {
      transform: scaleY(-1) rotate(25deg);
      opacity: 0;
    }
  }
  @keyframes fly {
    0% {
      transform: translateX(40px);
      opacity: 0;
    }
    8%,
    92% {
      opacity: 1;
    }
    100% {
      transform: translateX(var(--far));
      opacity: 0;
    }
  }
  @keyframes aura {
    0%,
    100% {
      transform: scale(0.4);
      opacity: 0;
    }
    30%,
    70% {
      transform: scale(1.1);
      opacity: 1;
    }
    50% {
      transform: scale(0.9);
    }
  }
  @keyframes spark {
    0% {
      transform: rotate(var(--turn)) scale(0);
    }
    60% {
      opacity: 1;
    }
    100% {
      transform: rotate(var(--turn)) translateY(-70px);
      opacity: 0;
    }
  }
  @keyframes bubble {
    0% {
      transform: scale(0);
    }
    15% {
      transform: scale(1.15);
    }
    25%,
    85% {
      transform: none;
      opacity: 1;
    }
    100% {
      opacity: 0;
    }
  }
</style>
