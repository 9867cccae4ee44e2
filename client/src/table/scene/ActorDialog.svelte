<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { actorIn, labelOf } from '@cantina/shared/story/stage/still.ts';
  import Figure from '../../art/Figure.svelte';
  import { extentOf } from '../../art/figure.ts';
  import SheetTabs from '../../things/SheetTabs.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useTable } from '../context.svelte.ts';
  import Marks from './Marks.svelte';
  import { useShow } from './show.svelte.ts';

  /** A closer look at a figure: a hero's sheet, or anyone else's picture. `children` is what can be done to it. */
  const { thing, onclose, children }: { thing: Id; onclose: () => void; children?: Snippet } = $props();
  const [context, show] = [useTable(), useShow()];
  const { Sheet, overview } = context.screens;
  const member = $derived(overview.cast(context.view.game).find(({ id }) => id === thing));
  const actor = $derived(actorIn(show.still, thing));

  $effect(() => {
    if (!member && !actor) onclose();
  });
</script>

{#if member}
  <Dialog title={member.kind} {onclose}>
    {@render children?.()}<SheetTabs character={member.id}><Sheet character={member.id} /></SheetTabs>
  </Dialog>
{:else if actor}
  {const { width, height } = $derived(extentOf(actor.look))}
  <Dialog title={labelOf(actor)} {onclose}>
    <div class="stack centred">
      <Figure look={actor.look} unit={Math.min(150 / height, 240 / width)} />
      <p class="wrap tight"><Marks {actor} /></p>
    </div>
    {@render children?.()}
  </Dialog>
{/if}
