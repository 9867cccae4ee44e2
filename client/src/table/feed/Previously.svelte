<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sentence } from '@cantina/shared/engine/words.ts';
  import { retellingFor, type Retelling } from '../../film/retelling.ts';
  import Hear from '../../ui/Hear.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { messageOf } from '../../ui/notices.svelte.ts';
  import { useLive, useTable } from '../context.svelte.ts';
  import { useOpening } from './opening.svelte.ts';

  /** "Previously…" in words, for the session that is under way or about to be. */
  const { title, tools }: { title: string; tools?: Snippet<[Retelling]> } = $props();
  const [context, live, opening] = [useTable(), useLive(), useOpening()];
  const { table, story } = $derived(context.view);
  const session = $derived(table.session.number + (table.session.open ? 0 : 1));
  // While the table is stopped, any entry may change the lines. In play, only an undo is worth asking again for.
  const changed = $derived(live.feed.findLast(({ restores }) => restores ?? !table.session.open)?.id);
  const linked = $derived(live.state.is === 'live');
  let retelling = $state.raw<Retelling>();
  let failure = $state('');
  const lines = $derived([...(retelling?.lines ?? []), ...(retelling?.since ?? [])].map(({ text }) => text));
  const open = $derived([
    ...(story.scene ? [`Where we are: ${sentence(story.scene.title)}`] : []),
    ...context.screens.overview.looseEnds(context.view),
    ...Object.values(story.clocks).map(
      ({ name, size, filled }) => `A countdown is at ${filled} of ${size}: ${sentence(name)}`,
    ),
    ...context.waiting.flatMap(({ status, temptation }) => (temptation?.whispered ? [] : `${status}.`)),
  ]);

  $effect(() => {
    void changed;
    if (!linked) return undefined;
    let wanted = true;
    retellingFor(live.api, session).then(
      (found) => wanted && ([retelling, failure] = [found, '']),
      (error: unknown) => wanted && ([retelling, failure] = [undefined, messageOf(error)]),
    );
    return () => (wanted = false);
  });
</script>

{#if retelling ?? failure}
  <div class="row">
    <h2 class="grow">{title}</h2>
    <Hear text={[title, ...lines, ...open].join(' ')} />
  </div>
  <ol class="stack tight">
    {#each lines as line, index (index)}
      <li>{line}</li>
    {:else}
      <li>
        {failure || (retelling?.written ? 'Let’s go straight on.' : 'The story is only just beginning.')}
      </li>
    {/each}
  </ol>
  {#if retelling && (tools || retelling.lines.length > 0)}
    <div class="wrap tight">
      {#if retelling.lines.length > 0}
        <button onclick={() => (opening.playing = session)}><Icon name="play" />Watch it</button>
      {/if}
      {@render tools?.(retelling)}
    </div>
  {/if}
  {#if table.session.note && table.session.open}<p class="prose">
      <b>The MC’s note:</b>
      {table.session.note}
    </p>{/if}
  {#if open.length > 0}
    <h3>Still open</h3>
    <ul class="stack tight">
      {#each open as line, index (index)}<li>{line}</li>{/each}
    </ul>
  {/if}
{/if}

<style>
  li {
    padding-left: 10px;
    border-left: 3px solid var(--accent);
  }
</style>
