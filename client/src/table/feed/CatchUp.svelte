<script lang="ts">
  import Lazy from '../../ui/Lazy.svelte';
  import { recall, remember } from '../../ui/storage.ts';
  import { useLive, useTable } from '../context.svelte.ts';
  import { useOpening } from './opening.svelte.ts';

  const { shown = true }: { shown?: boolean } = $props();
  const context = useTable();
  const [live, opening] = [useLive(), useOpening()];
  const memory = `caught-up.${live.held.table}.${live.held.seat}`;
  const { number } = $derived(context.view.table.session);

  const { scene } = context.view.story;
  const isOpening = scene?.crawl === true && scene.reading;
  // Someone who was here before the story began has missed nothing of its first session.
  const begun =
    context.view.table.session.number > 1 ||
    live.feed.some(({ lines }) =>
      lines.some(({ dice, icon }) => dice?.verdict ?? (icon === 'scene' && !isOpening)),
    );
  let told = $state(recall(memory, begun ? 0 : 1));
  $effect(() => remember(memory, Math.max(told, opening.watched)));
  // With no grown-up to say so, a child would play the whole evening with this over the stage.
  $effect(() => {
    const acted = context.source.fresh.some(
      ({ actor, lines }) =>
        actor === context.viewer.seat && lines.some(({ dice, granted }) => dice ?? granted),
    );
    if (context.told && acted) told = number;
  });
</script>

{#if shown && Math.max(told, opening.watched) < number}
  <div class="panel stack tight urgent">
    <Lazy load={() => import('./Previously.svelte')}>
      {#snippet children({ default: Previously })}<Previously
          title={number > 1 ? 'Previously…' : 'The story so far'}
        />{/snippet}
    </Lazy>
    <button onclick={() => (told = number)}>I am up to date</button>
  </div>
{/if}
