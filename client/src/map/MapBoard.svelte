<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { MapState } from '@cantina/shared/map/map.ts';
  import { middleOf } from '@cantina/shared/map/outline.ts';
  import { distance, inchesText, type Point } from '@cantina/shared/map/point.ts';
  import { seatName } from '@cantina/shared/table/state.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Strikes from '../table/scene/Strikes.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Camera, fittingScale } from './camera.svelte.ts';
  import { Gestures } from './gestures.svelte.ts';
  import Ground from './Ground.svelte';
  import { Hands } from './hands.svelte.ts';
  import Label from './Label.svelte';
  import Palette from './Palette.svelte';
  import { Pen } from './pen.svelte.ts';
  import Reach from './Reach.svelte';
  import { pointsOf, type Area, type Token, type Trail } from './token.ts';
  import TokenMark from './TokenMark.svelte';
  import Trails from './Trails.svelte';

  interface Props {
    map: MapState;
    tokens: readonly Token[];
    selected?: Id | undefined;
    areas?: readonly Area[];
    trails?: readonly Trail[];
    ontap?: (at: Point, token: Id | undefined) => void;
    /** A movable token was dropped. It stays there until this settles. */
    onmove?: (token: Id, to: Point) => Promise<unknown>;
    /** A movable token was picked up. */
    onlift?: (token: Id) => void;
    /** What to draw behind a token that is being carried. Left out, it is a measured straight line. */
    preview?: (token: Id, to: Point) => Trail;
    /** More buttons for the toolbar. */
    tools?: Snippet;
    /** Those buttons fit a narrow column, so the toolbar may stand beside the map. */
    slim?: boolean;
  }

  const {
    map,
    tokens,
    selected,
    areas = [],
    trails = [],
    ontap,
    onmove,
    onlift,
    preview,
    tools,
    slim = false,
  }: Props = $props();
  const context = useTable();
  const [camera, gestures, pen] = [new Camera(() => map.board), new Gestures(context.live), new Pen(context)];
  let tool = $state<'ruler' | 'ping' | 'draw'>();
  const chosen = $derived(tokens.find(({ id }) => id === selected));

  const hands = new Hands(camera, {
    tokens: () => (tool ? [] : tokens),
    selected: () => (tool ? undefined : chosen),
    stretches: () => tool === 'ruler' || (tool === 'draw' && pen.stretches),
    tap(at, token) {
      if (tool === 'draw') pen.tap(map, at);
      else if (!tool) ontap?.(at, token?.id);
      else if (tool === 'ping') {
        gestures.ping(at);
        tool = undefined;
      }
    },
    carry(token, at) {
      if (at && token !== selected) onlift?.(token);
      gestures.drag(token, at);
    },
    drop: async (token, at) => onmove?.(token, at),
    stretched(from, to) {
      if (tool !== 'draw') return;
      pen.draw(pen.outline(from, to));
      hands.letGo();
    },
  });

  const measured = (from: Point, to: Point): Trail => ({
    path: [from, to],
    label: inchesText(distance(from, to)),
  });
  const held = $derived.by((): Trail[] => {
    const { carried, line } = hands;
    const from = tokens.find(({ id }) => id === carried?.token)?.at;
    if (carried && from) return [preview?.(carried.token, carried.at) ?? measured(from, carried.at)];
    return line ? [measured(...line)] : [];
  });
  const sketch = $derived(tool !== 'draw' ? [] : hands.line ? pen.outline(...hands.line) : pen.corners);
  const { scale } = $derived(camera);
  const size = $derived(Math.max(1.15, 22 / scale));

  // A short phone has room to spare on each side of a square table, and none above it.
  const [bar, barLength, phoneWidth] = [44, 264, 480];
  let [width, height] = $state([0, 0]);
  const beside = $derived(
    slim &&
      !context.isMc &&
      width <= phoneWidth &&
      height >= barLength &&
      fittingScale(map.board, width - bar, height) > fittingScale(map.board, width, height - bar),
  );

  function use(next: typeof tool): void {
    tool = tool === next ? undefined : next;
    hands.letGo();
  }

  $effect(() => gestures.listen());
  $effect(() => {
    if (selected) untrack(() => chosen && !hands.carried && camera.reveal(chosen.at));
  });
</script>

<div class={['map', { beside }]} bind:clientWidth={width} bind:clientHeight={height}>
  <div class="row tools" role="group" aria-label="Map tools">
    <div class="row grow tight">{@render tools?.()}</div>
    <IconButton icon="ruler" label="Ruler" aria-pressed={tool === 'ruler'} onclick={() => use('ruler')} />
    {#if context.live}
      <IconButton
        icon="ping"
        label="Point at a place"
        aria-pressed={tool === 'ping'}
        onclick={() => use('ping')}
      />
    {/if}
    {#if context.isMc}
      <IconButton
        icon="edit"
        label="Draw terrain"
        aria-pressed={tool === 'draw'}
        onclick={() => use('draw')}
      />
    {/if}
    <IconButton icon="zoom-in" label="Zoom in" onclick={() => camera.zoom(1.5, chosen?.at)} />
    <IconButton icon="fit" label="Show the whole table" onclick={() => camera.fit()} />
  </div>
  {#if tool === 'draw'}<Palette {map} {pen} />{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="frame"
    role="application"
    aria-label="The map. N picks the next figure, the arrow keys move it, Enter puts it down and Escape puts it back."
    tabindex="0"
    bind:clientWidth={camera.width}
    bind:clientHeight={camera.height}
    onpointerdown={(event) => hands.down(event)}
    onpointermove={(event) => hands.move(event)}
    onpointerup={(event) => hands.up(event)}
    onpointercancel={(event) => hands.up(event)}
    onlostpointercapture={(event) => hands.up(event)}
    onwheel={(event) => hands.wheel(event)}
    onkeydown={(event) => hands.key(event)}
  >
    <!-- Two layers, so that carrying a figure does not repaint the terrain. -->
    <svg viewBox={camera.viewBox} aria-hidden="true">
      <Ground {map} {scale} />
      {#each areas as { outlines, walk, colour, label }, index (index)}
        <g fill={colour} opacity="0.2">
          {#each outlines as outline, part (part)}<polygon points={pointsOf(outline)} />{/each}
          {#if walk}<Reach {map} {...walk} />{/if}
        </g>
        {#if label && outlines[0]}
          <Label text={label} at={middleOf(outlines[0])} {scale} size={12} {colour} />
        {/if}
      {/each}
    </svg>
    <svg class="figures" viewBox={camera.viewBox} aria-hidden="true">
      <Trails {trails} {scale} />
      <Trails trails={held} {scale} />
      {#each tokens as token (token.id)}
        {const own = $derived(hands.carried?.token === token.id)}
        <TokenMark
          {token}
          {own}
          {size}
          held={own ? hands.carried?.at : gestures.drags[token.id]}
          selected={token.id === selected}
        />
      {/each}
      <Trails trails={held.length > 0 ? held : trails} {scale} words />
      {#if sketch.length > 0}<polygon class="sketch" points={pointsOf(sketch)} />{/if}
      {#each [...(tool === 'draw' ? pen.corners : []), ...(hands.cursor ? [hands.cursor] : [])] as { x, y }, index (index)}
        <circle class="sketch" cx={x} cy={y} r={6 / scale} />
      {/each}
      {#each Object.entries(gestures.pings) as [seat, { x, y }] (`${seat} ${x} ${y}`)}
        <g class="ping">
          <g transform="translate({x} {y}) scale({1 / scale})"><circle r="22" /></g>
          <Label
            text={seatName(context.view.table, seat)}
            at={{ x, y }}
            {scale}
            size={14}
            above={35}
            colour="var(--accent)"
          />
        </g>
      {/each}
    </svg>
    <Strikes />
    {#if tool === 'ruler' || tool === 'ping'}
      <p class="badge">{tool === 'ruler' ? 'Drag to measure' : 'Tap a place to show everyone'}</p>
    {/if}
  </div>
  <p class="unseen" aria-live="polite">{held[0]?.label}</p>
</div>

<style>
  .map {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 15rem;
  }
  @media (max-height: 32rem) and (min-width: 34rem) {
    .map {
      min-height: 0;
    }
  }
  .tools {
    gap: 0;
    padding: 0 4px;
  }
  .beside {
    flex-direction: row;
  }
  .beside .tools {
    width: var(--target);
    padding: 0;
    font-size: 0.8125rem;
    line-height: 1.1;
    text-align: center;
  }
  .beside .tools,
  .beside .tools > div {
    flex-direction: column;
  }
  .frame {
    position: relative;
    flex: 1;
    overflow: hidden;
    outline-offset: -3px;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .figures {
    will-change: transform;
  }
  .sketch,
  .ping circle {
    fill: #ffb54730;
    stroke: var(--accent);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  .ping circle {
    animation: ping 0.8s ease-out 3;
  }
  .badge {
    position: absolute;
    top: 4px;
    left: 8px;
  }
  @keyframes ping {
    from {
      transform: scale(0.1);
    }
  }
</style>
