<script lang="ts">
  import { sentence } from '@cantina/shared/engine/words.ts';
  import Hear from '../../ui/Hear.svelte';
  import { linesToRetell } from './earlier.ts';
  import { useLive, useTable } from '../context.svelte.ts';

  const { title }: { title: string } = $props();
  const context = useTable();
  const retelling = linesToRetell(useLive());
  const { table, story } = $derived(context.view);
  const open = $derived([
    ...(story.scene ? [`Where we are: ${sentence(story.scene.title)}`] : []),
    ...context.screens.overview.looseEnds(context.view),
    ...Object.values(story.clocks).map(
      ({ name, size, filled }) => `A countdown is at ${filled} of ${size}: ${sentence(name)}`,
    ),
    ...context.waiting.flatMap(({ status, temptation }) => (temptation?.whispered ? [] : `${status}.`)),
  ]);
</script>

{#await retelling then lines}
  <div class="row">
    <h2 class="grow">{title}</h2>
    <Hear text={[title, ...lines, ...open].join(' ')} />
  </div>
  <ol class="stack tight">
    {#each lines as line (line)}<li>{line}</li>{:else}<li>The story is only just beginning.</li>{/each}
  </ol>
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
{/await}

<style>
  li {
    padding-left: 10px;
    border-left: 3px solid var(--accent);
  }
</style>
