<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import type { ById, Id } from '@cantina/shared/engine/records.ts';
  import { lookFor } from '@cantina/shared/table/looks/look-for.ts';
  import {
    blankSheet,
    sheetSide,
    strokesOn,
    type Ink,
    type Spot,
  } from '@cantina/shared/table/pictures/sheet.ts';
  import { seatName } from '@cantina/shared/table/state.ts';
  import { usePictures } from '../art/pictures.ts';
  import Portrait from '../art/Portrait.svelte';
  import type { Gestures } from '../map/gestures.svelte.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { useInSight } from '../table/scene/in-sight.ts';
  import { faceSize } from './sketcher.svelte.ts';
  import Line from './Line.svelte';

  interface Props {
    sheet: string;
    label: string;
    /** Its greatest height. Without one, it fills its parent. */
    most?: string | undefined;
    gestures?: Gestures;
    /** What this screen has done, and the table has yet to confirm. */
    own?: { readonly wet: readonly Ink[]; readonly rubbed: readonly Id[]; readonly carried: ById<Spot> };
    hands?: Attachment<SVGSVGElement>;
  }

  /** A picture or the blank sheet, with all that the table has put on it. */
  const { sheet, label, most, gestures, own, hands }: Props = $props();
  const [context, urlOf, inSight] = [useTable(), usePictures(), useInSight()];
  const { table } = $derived(context.view);
  const src = $derived(sheet === blankSheet ? undefined : urlOf(sheet));
  let [across, down] = $state([0, 0]);
  const shape = $derived(src && across > 0 ? across / down : 1);
  const width = $derived(Math.round(sheetSide * Math.min(1, shape)));
  const height = $derived(Math.round(sheetSide / Math.max(1, shape)));
  const strokes = $derived(strokesOn(table, sheet).filter(({ id }) => !own?.rubbed.includes(id)));
  const places = $derived({ ...table.faces[sheet], ...gestures?.drags, ...own?.carried });
</script>

<div class={['sheet', { fills: !most }]} style:aspect-ratio={most && shape} style:max-height={most}>
  {#if src}<img {src} alt={label} bind:naturalWidth={across} bind:naturalHeight={down} />{/if}
  <svg
    viewBox="0 0 {width} {height}"
    role="img"
    aria-label={label}
    aria-hidden={sheet !== blankSheet}
    {@attach hands}
  >
    <svg {width} {height}>
      {#if sheet === blankSheet}<rect {width} {height} fill="#f6f0e2" />{/if}
      {#each strokes as ink (ink.id)}<Line {ink} />{/each}
      {#each Object.entries(gestures?.inks ?? {}) as [seat, ink] (seat)}<Line {ink} />{/each}
      {#each own?.wet ?? [] as ink, index (index)}<Line {ink} />{/each}
    </svg>
    {#each inSight() as thing (thing.id)}
      {const at = $derived(places[thing.id])}
      {#if at}
        <g data-face={thing.name} transform="translate({at.x - faceSize / 2} {at.y - faceSize / 2})">
          <circle
            cx={faceSize / 2}
            cy={faceSize / 2}
            r={faceSize / 2 + 5}
            fill="#fff"
            stroke="#1d1b26"
            stroke-width="3"
          />
          <Portrait look={lookFor(table, thing)} size={faceSize} />
        </g>
      {/if}
    {/each}
    {#each Object.entries(gestures?.pings ?? {}) as [seat, { x, y }] (`${seat} ${x} ${y}`)}
      <g class="ping" transform="translate({x} {y})">
        <circle r="55" />
        <text y={y < 150 ? 115 : -75} text-anchor={x < 150 ? 'start' : x > width - 150 ? 'end' : 'middle'}>
          {seatName(table, seat)}
        </text>
      </g>
    {/each}
  </svg>
</div>

<style>
  .sheet {
    position: relative;
    flex: none;
    width: 100%;
    min-height: 6rem;
    overflow: hidden;
    border-radius: var(--radius);
    background: #0006;
  }
  .fills,
  img,
  [role='img'] {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .ping circle {
    fill: #ffb54755;
    stroke: #e5303a;
    stroke-width: 12;
    animation: ping 0.8s ease-out 3;
  }
  text {
    fill: #fff;
    stroke: #1d1b26;
    stroke-width: 12;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 54px;
    font-weight: 700;
  }
  @keyframes ping {
    from {
      transform: scale(0.1);
    }
  }
</style>
