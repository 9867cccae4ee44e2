<script lang="ts">
  import { untrack } from 'svelte';
  import { whyNoSketching } from '@cantina/shared/table/pictures/sketching.ts';
  import { Gestures } from '../map/gestures.svelte.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import { spotUnder } from './finger.ts';
  import Sheet from './Sheet.svelte';
  import Sketching from './Sketching.svelte';

  /** The sheet among the rest of the table. A tap points, and a swipe still scrolls the page. */
  const { sheet, fills }: { sheet: string; fills: boolean } = $props();
  const context = useTable();
  const gestures = new Gestures(context.live, 'sheet');
  const may = $derived(
    context.live && context.seat && !context.onTv && !whyNoSketching(context.view.table, context.seat),
  );
  const asked = $derived(
    context.waiting.findLast(({ character, on }) => on === 'player' && context.owns(character))?.prompt,
  );
  let sketching = $state(false);

  function hands(svg: SVGSVGElement): () => void {
    const point = (event: MouseEvent): void => {
      const { off, ...at } = spotUnder(event, svg);
      if (may && !off) gestures.ping(at);
    };
    svg.addEventListener('click', point);
    return () => svg.removeEventListener('click', point);
  }

  /** Only when it has just been put out, and not when the page opens. */
  function comeIntoView(shown: HTMLElement): void {
    if (untrack(() => context.source.fresh.length > 0)) shown.scrollIntoView({ block: 'nearest' });
  }

  $effect(() => gestures.listen());
  // A new question for this player comes before their sketch.
  $effect(() => {
    if (asked || !may) sketching = false;
  });
</script>

<div class={['stack tight', { fills }]} {@attach comeIntoView}>
  <div class="paper">
    <Sheet {sheet} label="What the MC is showing" most={fills ? undefined : '36dvh'} {gestures} {hands} />
    {#if may}
      <button class="tile" aria-label="Sketch on it" onclick={() => (sketching = true)}>
        <Icon name="brush" />Sketch
      </button>
    {/if}
  </div>
  {#if context.isMc}
    <button onclick={() => context.send({ type: 'show-picture', picture: null })}>
      Put the picture away
    </button>
  {/if}
</div>

{#if sketching}<Sketching {sheet} {gestures} onclose={() => (sketching = false)} />{/if}

<style>
  .paper {
    position: relative;
  }
  .fills {
    flex: 1 0 auto;
  }
  .fills .paper {
    flex: 1 0 8rem;
  }
  .tile {
    position: absolute;
    top: 4px;
    right: 4px;
    gap: 0;
    padding: 2px 5px;
    font-size: 0.75rem;
  }
</style>
