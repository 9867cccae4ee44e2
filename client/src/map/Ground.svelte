<script lang="ts">
  import { radiusOf, type MapState, type Terrain } from '@cantina/shared/map/map.ts';
  import { boundsOf } from '@cantina/shared/map/outline.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { usePictures } from '../art/pictures.ts';
  import Glide from './Glide.svelte';
  import Label from './Label.svelte';
  import { pointsOf } from './token.ts';

  const { map, scale }: { map: MapState; scale: number } = $props();
  const urlOf = usePictures();
  const { board, terrain, objects } = $derived(map);
  const picture = $derived(board.picture && urlOf(board.picture.hash));
  const pieces = $derived(
    Object.values(terrain).sort((a, b) => (a.height || Infinity) - (b.height || Infinity) || 0),
  );

  function lookOf({ blocksSight, blocksMove, cover, height }: Terrain): string {
    if (blocksSight) return blocksMove ? 'wall' : 'smoke';
    if (blocksMove) return 'barrier';
    return height < 0 ? 'pit' : height > 0 ? 'platform' : cover ? 'cover' : 'marking';
  }
</script>

<defs>
  <pattern id="map-plates" width="4" height="4" patternUnits="userSpaceOnUse">
    <path d="M0 0H4V4H0z" fill="#182039" stroke="#202a4a" stroke-width="0.08" />
  </pattern>
  <pattern
    id="map-hatch"
    width="0.5"
    height="0.5"
    patternUnits="userSpaceOnUse"
    patternTransform="rotate(45)"
  >
    <path d="M0 0H0.5V0.5H0z" fill="#3d3626" />
    <path d="M0 0H0.16V0.5H0z" fill="#7d6a3a" />
  </pattern>
  <clipPath id="map-edge"><rect width={board.width} height={board.depth} /></clipPath>
</defs>
<rect class="table" width={board.width} height={board.depth} rx="0.3" />
{#if board.picture && picture}
  <svg width={board.width} height={board.depth}>
    <image href={picture} width={board.picture.width} height="1000" preserveAspectRatio="xMinYMin meet" />
  </svg>
{/if}
<g class={{ traced: picture }} clip-path="url(#map-edge)">
  {#each pieces as piece (piece.id)}
    {const { left, right, top, bottom } = $derived(boundsOf(piece.outline))}
    {const label = $derived(piece.height === 0 ? piece.name : `${piece.name} ${signed(piece.height)}″`)}
    <polygon class={lookOf(piece)} points={pointsOf(piece.outline)} />
    {#if (right - left) * scale > label.length * 6.5 && (bottom - top) * scale > 14}
      {const x = $derived(piece.height < 0 ? right - 1.5 - (label.length * 2.7) / scale : (left + right) / 2)}
      {const y = $derived(bottom - top < 3 ? (top + bottom) / 2 : top + 10 / scale)}
      <Label text={label} at={{ x, y }} {scale} size={11} colour="var(--muted)" />
    {/if}
  {/each}
</g>
{#each Object.values(objects) as { id, at, size, toppled } (id)}
  {const r = $derived(radiusOf[size] * 0.8)}
  <Glide {at}>
    <path
      class="object"
      d="M{-r} {-r}H{r}V{r}H{-r}zL{r} {r}M{r} {-r}L{-r} {r}"
      transform="rotate({toppled ? 25 : 0})"
    />
  </Glide>
{/each}

<style>
  .table {
    fill: url(#map-plates);
    stroke: var(--edge);
    stroke-width: 0.08;
  }
  .traced polygon {
    fill-opacity: 0.45;
  }
  polygon {
    stroke-linejoin: round;
    stroke-width: 0.08;
  }
  .wall {
    fill: #56628f;
    stroke: #8b98c9;
  }
  .barrier {
    fill: #5c4a2a;
    stroke: #c9a55a;
  }
  .cover {
    fill: url(#map-hatch);
    stroke: #c9a55a;
  }
  .smoke {
    fill: #aeb8d840;
    stroke: var(--muted);
    stroke-dasharray: 0.3 0.2;
  }
  .pit {
    fill: #03040a;
    stroke: #d9a032;
    stroke-dasharray: 0.4 0.4;
    stroke-width: 0.14;
  }
  .platform {
    fill: #2b3a5c;
    stroke: #7fb0d9;
  }
  .marking {
    fill: #ffffff10;
    stroke: var(--edge);
  }
  .object {
    fill: #2f5d57;
    stroke: #8fd6c8;
    stroke-linejoin: round;
    stroke-width: 0.07;
  }
</style>
