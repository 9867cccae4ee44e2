<script lang="ts">
  import { untrack } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Shot } from '@cantina/shared/story/stage/shots.ts';
  import { actorIn, isDrawn, type Actor, type Still } from '@cantina/shared/story/stage/still.ts';
  import Backdrop from '../art/Backdrop.svelte';
  import { extentOf } from '../art/figure.ts';
  import { block, heartOf, type Box, type Position } from './blocking.ts';
  import Cabin from './Cabin.svelte';
  import Effect from './Effect.svelte';
  import NameTag from './NameTag.svelte';
  import SetPiece from './set-pieces/SetPiece.svelte';
  import { backdropOf } from './space.ts';
  import Troupe from './Troupe.svelte';

  interface Props {
    still: Still;
    /** Plays over the still. Where nothing animates, it is drawn at its height. */
    shot?: Shot | undefined;
    width: number;
    height: number;
    /** Where the actors may stand, if not everywhere. */
    floor?: Box | undefined;
    /** The backdrop that stands in for it in this game. */
    space?: string | undefined;
    onpick?: ((actor: Actor) => void) | undefined;
  }

  /** Draws from its props alone, so it also renders where there is no page. It fills its positioned parent. */
  const { still, shot, width, height, floor, space, onpick }: Props = $props();
  const { scene, go } = $derived(still);
  const actors = $derived((shot?.to ?? still).actors.filter(isDrawn));

  // Ranks keep the room that they had, so that survivors do not jump as others fall. The last few close up.
  let earlier: Readonly<Record<Id, number>> = {};
  const crowds = $derived.by(() => {
    const crowdOf = ({ id, count }: Actor): number => {
      const kept = earlier[id] ?? 1;
      if (shot) return Math.max(kept, count, actorIn(shot.from, id)?.count ?? 0);
      return count * 3 < kept || count === 1 ? count : Math.max(kept, count);
    };
    return (earlier = Object.fromEntries(actors.map((actor) => [actor.id, crowdOf(actor)])));
  });
  const box = $derived(floor ?? { x: 4, y: 4, width: width - 8, height: height - 8 });
  // Most beats move nobody, so the actors are placed afresh only when this changes.
  const plot = $derived(
    JSON.stringify([
      box,
      crowds,
      actors.map(({ id, name, side, of, flying, aboard, look }) => [
        id,
        name,
        side,
        of,
        flying,
        aboard,
        extentOf(look),
      ]),
    ]),
  );
  const places = $derived.by(() => {
    void plot;
    return untrack(() => block(actors, box, ({ id }) => crowds[id] ?? 1));
  });

  // Friends on foot are taken to be with the heroes, when all of those are aboard.
  const cabins = $derived.by(() => {
    const heroes = actors.filter(({ side }) => side === 'hero');
    if (heroes.length === 0 || !heroes.every(({ aboard }) => aboard)) return [];
    const crew = actors
      .filter(({ flying, count }) => !flying && count > 0)
      .flatMap(({ id }) => places.get(id) ?? [])
      .filter(({ way }) => way === 1);
    // A deck for each row, the furthest first, or one canopy would take in whatever flies beside them.
    const rowOf = ({ box }: Position): number => Math.round(box.y + box.height);
    return [...new Set(crew.map(rowOf))]
      .sort((a, b) => a - b)
      .map((row) => crew.filter((place) => rowOf(place) === row));
  });

  const beat = $derived(shot?.line.beat);
  const doer = $derived(actorIn({ actors }, beat && 'who' in beat ? beat.who : undefined));
  const placeOf = (actor: Actor | undefined): Position | undefined => actor && places.get(actor.id);
  const who = $derived(placeOf(doer));
  const other = $derived(actorIn({ actors }, beat && 'whom' in beat ? beat.whom : undefined));
  const whom = $derived(placeOf(other));
</script>

<div class="scenery" aria-hidden="true">
  {#key scene?.id}<div class="backdrop">
      <Backdrop name={backdropOf(scene, space)} mood={scene?.mood} lively />
    </div>{/key}
  <div class="figures">
    {#each cabins as crew, index (index)}<Cabin {crew} />{/each}
    {#each actors as actor (actor.id)}
      {const place = $derived(places.get(actor.id))}
      {#if place}
        <Troupe
          {actor}
          {place}
          {shot}
          crowd={crowds[actor.id] ?? 1}
          lit={actor.id === go && actor.count > 0}
          aim={actor === doer ? whom : undefined}
        />
      {/if}
    {/each}
  </div>
</div>
<div role="group" aria-label="In the scene">
  {#each actors as actor (actor.id)}
    {const place = $derived(places.get(actor.id))}
    {#if place && actor.count > 0}
      <NameTag {actor} {place} lit={actor.id === go} onclick={onpick && (() => onpick(actor))} />
    {/if}
  {/each}
</div>
{#key shot}
  {#if shot}
    <div class="scenery" aria-hidden="true" style:--ms="{shot.ms}ms">
      <Effect
        line={shot.line}
        who={who && heartOf(who)}
        whom={whom && heartOf(whom)}
        unit={(who ?? whom)?.unit ?? 80}
        hostile={doer?.side === 'foe'}
      />
      <SetPiece line={shot.line} actor={doer} {other} treasures={shot.to.treasures} {width} {height} />
    </div>
  {/if}
{/key}

<style>
  div {
    position: absolute;
    inset: 0;
  }
  .scenery {
    contain: strict;
    pointer-events: none;
  }
  .backdrop {
    /* More ground and less sky, so that a second row has somewhere to stand. */
    top: -25%;
    animation: arrive 0.6s;
    /* On a layer of its own, it is not painted again whenever a figure moves. */
    will-change: opacity;
  }
  .backdrop::after {
    position: absolute;
    inset: 0;
    background: linear-gradient(#0009 20%, transparent 42%);
    content: '';
  }
  :global(.red-room) .backdrop::after {
    background: #8c0016a0;
  }
  .figures {
    isolation: isolate;
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
