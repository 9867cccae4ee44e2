<script lang="ts">
  import { actorIn } from '@cantina/shared/story/stage/still.ts';
  import type { Point } from '../../stage/blocking.ts';
  import Effect from '../../stage/Effect.svelte';
  import SetPiece from '../../stage/set-pieces/SetPiece.svelte';
  import { useShow } from './show.svelte.ts';

  /** Plays the stage's beats over its positioned parent, between the tokens there that have a `data-actor`. */
  const show = useShow();
  let layer = $state<HTMLElement>();
  let [width, height] = $state([0, 0]);

  function middleOf(who: string | undefined): Point | undefined {
    const token = layer?.parentElement?.querySelector(`[data-actor="${CSS.escape(who ?? '')}"]`);
    if (!layer || !token) return undefined;
    const [frame, box] = [layer.getBoundingClientRect(), token.getBoundingClientRect()];
    // TV mode zooms the page.
    const zoom = frame.width / width;
    return { x: (box.x + box.width / 2 - frame.x) / zoom, y: (box.y + box.height / 2 - frame.y) / zoom };
  }
</script>

<div
  class="scenery"
  aria-hidden="true"
  bind:this={layer}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--ms="{show.shot?.ms ?? 0}ms"
>
  {#key show.shot}
    {#if show.shot?.line.beat && width > 0}
      {const { line, to } = show.shot}
      {const who = line.beat && 'who' in line.beat ? line.beat.who : undefined}
      {const whom = line.beat && 'whom' in line.beat ? line.beat.whom : undefined}
      <Effect
        {line}
        who={middleOf(who)}
        whom={middleOf(whom)}
        unit={54}
        hostile={actorIn(to, who)?.side === 'foe'}
      />
      <SetPiece
        {line}
        treasures={to.treasures}
        other={actorIn(to, whom)}
        actor={actorIn(to, who)}
        {width}
        height={Math.min(height, 320)}
      />
    {/if}
  {/key}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    contain: strict;
    pointer-events: none;
  }
</style>
