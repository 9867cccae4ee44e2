<script lang="ts">
  import { subjectOf, type Shot } from '@cantina/shared/story/stage/shots.ts';
  import { actorIn, type Actor } from '@cantina/shared/story/stage/still.ts';
  import Figure from '../art/Figure.svelte';
  import { extentOf } from '../art/figure.ts';
  import type { Position } from './blocking.ts';
  import { bulkOf, mostDrawn, type Spot } from './bulk.ts';
  import Extra from './Extra.svelte';
  import { passageOf, poseOf } from './poses.ts';
  import './poses.css';

  interface Props {
    actor: Actor;
    place: Position;
    /** How many figures its ranks have room for. */
    crowd: number;
    lit: boolean;
    shot: Shot | undefined;
    /** Where the one that it strikes at stands. */
    aim: Position | undefined;
  }

  /** One actor's figures. They are drawn at 100 px to a person, and scaled into place. */
  const { actor, place, crowd, lit, shot, aim }: Props = $props();
  const id = $props.id();
  const mostMoving = 24;
  const { state, flying } = $derived(actor);
  // Each view brings an equal look as a new object, which would have the figure drawn again.
  const written = $derived(JSON.stringify(actor.look));
  const look = $derived<Actor['look']>(JSON.parse(written));
  const { x, y, unit, way } = $derived(place);
  const bulk = $derived(bulkOf({ look, flying }, crowd));
  const scale = $derived(bulk.scale);
  const extent = $derived(extentOf(look));
  const [width, height] = $derived([extent.width * scale * 100, extent.height * scale * 100]);

  const had = $derived(shot ? (actorIn(shot.from, actor.id)?.count ?? 0) : actor.count);
  const [was, now] = $derived([Math.min(had, mostDrawn), Math.min(actor.count, mostDrawn)]);
  const passage = $derived(shot && had !== actor.count ? passageOf(shot, actor.count > had) : undefined);
  // A few move one by one. A whole army moves as one picture.
  const moving = $derived(Math.min(Math.abs(actor.count - had), mostDrawn));
  const asOne = $derived(Math.min(was, now) === 0 && (crowd === 1 || moving > mostMoving));
  const movers = $derived(asOne ? 0 : Math.min(moving, mostMoving));
  const standing = $derived(asOne ? moving : Math.max(was, now) - movers);
  const first = $derived(bulk.closesUp ? Math.min(crowd, mostDrawn) - standing - movers : 0);
  const pose = $derived(
    asOne
      ? passage === 'topple' && crowd > 1
        ? 'vanish'
        : passage
      : shot && !passage
        ? poseOf(shot, actor)
        : undefined,
  );

  // A pose that follows hard on another would not start afresh, unless its figure were drawn again.
  let [posedIn, retaken]: (Shot | undefined)[] = [];
  const take = $derived.by(() => {
    if (pose && posedIn && posedIn !== shot) retaken = shot;
    posedIn = pose ? shot : undefined;
    return retaken;
  });
  const upright = $derived(height > width && !flying);
  const reach = $derived(
    aim && shot && subjectOf(shot.line.beat)
      ? { x: ((aim.x - x) * 100) / unit - way * 60, y: ((aim.y - y) * 100) / unit }
      : { x: way * 70, y: 0 },
  );

  function spot(index: number): Required<Spot> {
    const at = bulk.spot(index);
    return { x: at.x * -way * 100, y: at.y * 100, size: at.size ?? 1 };
  }

  function standAt(index: number): string {
    const at = spot(index);
    return `translate(${at.x} ${at.y}) scale(${at.size})`;
  }
</script>

<div
  class={['place', actor.side, state, { lit }]}
  data-actor={actor.id}
  style:transform="translate({x + (lit ? way * unit * 0.06 : 0)}px, {y}px) scale({(unit * (lit ? 1.12 : 1)) /
    100})"
  style:z-index={pose === 'lunge' ? 9000 : Math.round(y) + Number(lit)}
  style:--way={way}
  style:--dx="{reach.x}px"
  style:--dy="{reach.y}px"
  style:--tilt="{way * (upright ? -86 : 14)}deg"
  style:--slide="{upright ? way * height * 0.45 : 0}px"
  style:--sink="{upright ? width * 0.25 : flying ? -22 : 0}px"
>
  <div class={['ground', { gone: now === 0 }]} style:--across="{bulk.width * 100}px"></div>
  {#if crowd > 1}
    <Extra {id} {look} {way} unit={scale * 100} many={crowd > 6} />
  {/if}
  {#key take}
    <div class={['pose', pose]} style:--ms="{pose ? shot?.ms : 0}ms">
      {#if crowd > 1}
        <svg class="art ranks">
          {#each Array.from({ length: standing }, (_, index) => first + index) as index (index)}<use
              class="figure"
              href="#{id}"
              transform={standAt(index)}
            />{/each}
        </svg>
      {:else if standing > 0}
        <div class="body">
          <div
            class="art figure"
            style:transform="translate({-width / 2}px, {spot(0).y - height}px) scaleX({way})"
          >
            <Figure {look} unit={scale * 100} />
          </div>
        </div>
      {/if}
    </div>
  {/key}
  {#key movers > 0 && shot}
    {#each { length: movers }, index (index)}
      {const at = $derived(spot(first + standing + index))}
      <div
        class={['pose', passage]}
        style:left="{at.x}px"
        style:top="{at.y}px"
        style:--ms="{shot?.ms}ms"
        style:--late={(index % 6) * 0.025}
      >
        <svg class="art"><use href="#{id}" transform="scale({at.size})" /></svg>
      </div>
    {/each}
  {/key}
  {#if state === 'damaged' && now > 0}
    <svg
      style:transform="translate({way * -width * 0.2}px, {spot(0).y - height * 0.7}px)"
      fill="#737a92"
      opacity="0.85"
    >
      <circle r="7" /><circle cx={way * -9} cy="-12" r="10" /><circle cx={way * -22} cy="-24" r="13" />
    </svg>
  {/if}
</div>

<style>
  div,
  svg {
    position: absolute;
  }
  svg {
    width: 1px;
    height: 1px;
    overflow: visible;
  }
  div.art {
    display: flex;
  }
  .place {
    transition:
      transform 0.45s ease-in-out,
      opacity 0.45s;
  }
  .ground {
    top: -9px;
    left: calc(var(--across) / -2);
    width: var(--across);
    height: 16px;
    background: radial-gradient(closest-side, #000a, #0006 60%, transparent);
  }
  .lit .ground {
    top: -13px;
    height: 26px;
    background: radial-gradient(closest-side, #ffe3a3, #ffb547b0 70%, transparent);
  }
  .lit .ground::before {
    position: absolute;
    inset: -150px 0 13px;
    background: linear-gradient(transparent, #ffe3a370);
    clip-path: polygon(38% 0, 62% 0, 100% 100%, 0 100%);
    content: '';
  }
  .gone {
    opacity: 0;
    transition: opacity 0.8s;
  }
  .down .body {
    transform: translate(var(--slide), calc(var(--sink) * -1)) rotate(var(--tilt));
  }
  .down .art {
    filter: saturate(0.35) brightness(0.8);
  }
  .dark .art {
    filter: brightness(0.6) saturate(0.7) drop-shadow(0 0 2px #ff2244) drop-shadow(0 0 7px #ff2244);
  }
  .hidden,
  .apart {
    opacity: 0.5;
  }
</style>
