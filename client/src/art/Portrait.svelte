<script lang="ts">
  import type { Look } from '@cantina/shared/story/looks/look.ts';
  import { sketch } from './figure.ts';
  import { usePictures } from './pictures.ts';
  import Shapes from './Shapes.svelte';

  interface Props {
    look: Look;
    size?: number;
    sky?: string | undefined;
    foe?: boolean;
    /** Out of the fight. */
    down?: boolean;
  }

  const { look, size = 56, foe = false, sky, down = false }: Props = $props();
  const urlOf = usePictures();
  const id = $props.id();
  // Its own colour behind it tells two troopers apart at a glance.
  const accent = $derived('picture' in look || sky || foe ? undefined : sketch(look).accent);
</script>

<svg
  width={size}
  height={size}
  viewBox="0 0 100 100"
  style="flex:none;vertical-align:middle"
  style:filter={down ? 'grayscale(1) brightness(0.6)' : undefined}
  aria-hidden="true"
>
  <clipPath {id}><circle cx="50" cy="50" r="50" /></clipPath>
  <g clip-path="url(#{id})">
    <circle cx="50" cy="50" r="50" fill={sky ?? (foe ? '#8a3040' : '#2c4079')} />
    {#if accent}<circle cx="50" cy="50" r="50" fill={accent} opacity="0.4" />{/if}
    <circle cx="50" cy="48" r="39" fill="#fff" opacity="0.13" />
    {#if 'picture' in look}
      <image
        href={urlOf(look.picture, 'standing')}
        width="100"
        height="100"
        preserveAspectRatio="xMidYMin slice"
      />
    {:else}
      {const { drawing, held, hand, crop } = $derived(sketch(look))}
      <g transform="scale({100 / crop[2]}) translate({-crop[0]} {-crop[1]})">
        <Shapes {drawing} />
        <g transform="translate({hand.join(' ')})"><Shapes drawing={held} /></g>
      </g>
    {/if}
  </g>
</svg>
