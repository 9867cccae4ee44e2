<script lang="ts">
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

  $effect(() => gestures.listen());
  // A new question for this player comes before their sketch.
  $effect(() => {
    if (asked || !may) sketching = false;
  });
</script>

<div class={['stack tight', { fills }]}>
  <div class="paper">
    <Sheet {sheet} label="What the MC is showing" most={fills ? undefined : '38dvh'} {gestures} {hands} />
  </div>
  {#if may}
    <div class="row">
      <button class="grow" onclick={() => (sketching = true)}><Icon name="brush" />Sketch on it</button>
      {#if context.isMc}
        <button class="grow" onclick={() => context.send({ type: 'show-picture', picture: null })}>
          Put the picture away
        </button>
      {/if}
    </div>
  {/if}
</div>

{#if sketching}<Sketching {sheet} {gestures} onclose={() => (sketching = false)} />{/if}

<style>
  .fills,
  .fills .paper {
    position: relative;
    flex: 1 0 8rem;
  }
  .fills {
    flex-basis: auto;
  }
</style>
