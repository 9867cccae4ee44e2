<script lang="ts">
  import type { AdventureScene, Cue } from '@cantina/shared/table/adventure.ts';
  import CueButton from './CueButton.svelte';
  import SetTheTable from './SetTheTable.svelte';

  const { notes }: { notes: AdventureScene } = $props();
</script>

{#snippet buttons(title: string, kinds: Cue['kind'][])}
  {const cues = $derived(notes.cues.filter(({ kind }) => kinds.includes(kind)))}
  {#if cues.length > 0}
    {#if title}<h3>{title}</h3>{/if}
    <div class="grid" style:--cell="11.5rem">
      {#each cues as cue, index (index)}<CueButton {cue} />{/each}
    </div>
  {/if}
{/snippet}

{#snippet words(title: string, lines: readonly (readonly [lead: string, rest: string])[])}
  {#if lines.some(([, rest]) => rest)}
    <h3>{title}</h3>
    <ul class="stack tight">
      {#each lines as [lead, rest], index (index)}<li><b>{lead}</b> {rest}</li>{/each}
    </ul>
  {/if}
{/snippet}

{#if notes.secret}<p>{notes.secret}</p>{/if}
<SetTheTable cues={notes.cues} />
{@render buttons('When the time comes', ['later'])}
{@render buttons('When it goes quiet, or someone misses', ['soft', 'hard', 'temptation'])}
{@render words(
  'They might say',
  notes.tries.map(({ say, then }) => [`“${say}”`, then]),
)}
{@render words('Without fighting', [['', notes.withoutFighting]])}
{@render words(
  'When they flee or fall',
  notes.villains.map(({ name, ends }) => [`${name}.`, ends]),
)}
{@render words('Move on', [['', notes.moveOn]])}
{@render buttons('', ['treasure', 'rest', 'ending'])}

<style>
  h3 {
    margin-bottom: -6px;
  }
</style>
