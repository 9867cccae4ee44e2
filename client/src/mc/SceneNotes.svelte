<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import { aimAt, needsAim, type AdventureScene, type Cue } from '@cantina/shared/table/adventure.ts';
  import { usePlace } from '../table/place.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { notes }: { notes: AdventureScene } = $props();
  const place = usePlace();
  const { Portrait } = place.kit;
  const groups = [
    { title: 'Set the table', kinds: ['place', 'clock'] },
    { title: 'When it goes quiet, or someone misses', kinds: ['soft', 'hard', 'temptation'] },
  ];
  const looks = {
    place: { icon: 'add' },
    clock: { icon: 'clock', detail: 'A countdown' },
    soft: { icon: 'coming', detail: 'Soft: a warning' },
    hard: { icon: 'zap', detail: 'Hard: it happens', tone: 'bad' },
    temptation: { icon: 'tempted', detail: 'A temptation', tone: 'dark' },
  };
  const used = new SvelteSet<Cue>();
  let aiming = $state.raw<Cue>();

  async function fire(cue: Cue, intent: Intent): Promise<void> {
    aiming = undefined;
    if (await place.send(intent)) used.add(cue);
  }
</script>

<p>{notes.secret}</p>
{#each groups as { title, kinds } (title)}
  {const cues = $derived(notes.cues.filter(({ kind }) => kinds.includes(kind)))}
  {#if cues.length > 0}
    <h3>{title}</h3>
    <div class="grid" style:--cell="11.5rem">
      {#each cues as cue, index (index)}
        <Choice
          label={cue.label}
          {...looks[cue.kind]}
          {...cue.kind === 'soft' && used.has(cue) && { detail: `Say: “${cue.intent.text}”` }}
          badge={used.has(cue) ? 'Done' : undefined}
          onclick={() => (needsAim(cue.intent) ? (aiming = cue) : fire(cue, cue.intent))}
        />
      {/each}
    </div>
  {/if}
{/each}
<h3>They might say</h3>
<ul class="stack tight">
  {#each notes.tries as { say, then }, index (index)}<li><b>“{say}”</b> {then}</li>{/each}
</ul>
<h3>Without fighting</h3>
<p>{notes.withoutFighting}</p>
{#if notes.villains.length > 0}
  <h3>When they flee or fall</h3>
  <ul class="stack tight">
    {#each notes.villains as { name, ends }, index (index)}<li><b>{name}.</b> {ends}</li>{/each}
  </ul>
{/if}
<h3>Move on</h3>
<p>{notes.moveOn}</p>

{#if aiming}
  {const cue = $derived(aiming)}
  <Dialog title={cue.label} icon={looks[cue.kind].icon} onclose={() => (aiming = undefined)}>
    <p>“{cue.intent.text}”</p>
    <h3>To whom?</h3>
    {#each place.cast.filter(({ id }) => !place.view.table.sittingOut.includes(id)) as { id, name, kind } (id)}
      <Choice label={name} detail={kind} onclick={() => fire(cue, aimAt(cue.intent, id))}>
        <Portrait character={id} size={40} />
      </Choice>
    {:else}
      <p>There are no heroes yet.</p>
    {/each}
  </Dialog>
{/if}

<style>
  h3 {
    margin-bottom: -6px;
  }
</style>
