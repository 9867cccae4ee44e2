<script lang="ts">
  import type { Point } from '@cantina/shared/map/point.ts';
  import { actorIn } from '@cantina/shared/story/stage/still.ts';
  import Portrait from '../art/Portrait.svelte';
  import { useShow } from '../table/scene/show.svelte.ts';
  import Glide from './Glide.svelte';
  import type { Token } from './token.ts';

  interface Props {
    token: Token;
    /** Where a hand is holding it. */
    held: Point | undefined;
    own: boolean;
    selected: boolean;
    /** Far out, a base is drawn larger than its inch, so that it can be seen. */
    size: number;
  }

  const { token, held, own, selected, size }: Props = $props();
  const show = useShow();
  const { facing, colour } = $derived(token);
  const look = $derived(actorIn(show.still, token.id)?.look);
  const standing = $derived(show.isYetToFall(token.id));
  const [down, faint] = $derived([token.down && !standing, token.faint && !standing]);
</script>

<Glide at={held ?? token.at} ms={own ? 0 : held ? 60 : 450}>
  <g class={{ faint }} transform="scale({size / 20})" data-token={token.name}>
    {#if selected || token.lit}<circle class="rim" r="14" /><circle
        class={['ring', { selected }]}
        r="14"
      />{/if}
    {#if !down}
      <path
        d="M8 -6L16 0L8 6z"
        fill={colour}
        transform="matrix({facing.x} {facing.y} {-facing.y} {facing.x} 0 0)"
      />
    {/if}
    <rect
      class="base"
      data-actor={token.id}
      x="-10"
      y="-10"
      width="20"
      height="20"
      rx={token.square ? 5 : 10}
      fill={down ? 'var(--page)' : colour}
      stroke={down ? colour : 'var(--page)'}
    />
    {#if look}
      <g class={['face', { down }]}>
        <g transform="translate(-8.5 -8.5)" clip-path="circle(8.5px at 8.5px 8.5px) view-box">
          <Portrait {look} size={17} />
        </g>
      </g>
    {/if}
    {#if token.tag}<text y={facing.y > 0.5 && !down ? -13 : 18}>{token.tag}</text>{/if}
    {#if token.badge}
      <circle cx="9" cy="-9" r="6" fill="var(--page)" />
      <use href="#i-{token.badge}" x="4.5" y="-13.5" width="9" height="9" color="var(--mixed)" />
    {/if}
  </g>
</Glide>

<style>
  .faint > :not(text) {
    opacity: 0.45;
  }
  .face.down {
    transform: rotate(-90deg);
  }
  .base {
    stroke-width: 1.5;
  }
  .rim {
    fill: none;
    stroke: var(--page);
    stroke-width: 4.5;
  }
  .ring {
    fill: #ffb54730;
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  .selected {
    stroke: var(--text);
    stroke-width: 2.5;
  }
  text {
    fill: var(--text);
    stroke: var(--page);
    stroke-linejoin: round;
    stroke-width: 3;
    font-size: 9px;
    font-weight: 700;
    paint-order: stroke;
    text-anchor: middle;
  }
  .faint text {
    fill: var(--muted);
  }
</style>
