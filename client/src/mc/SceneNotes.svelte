<script lang="ts">
  import { filled } from '@cantina/shared/story/storyteller/speech.ts';
  import { conditionOf, type AdventureScene, type Cue } from '@cantina/shared/table/adventure.ts';
  import CueButton from './CueButton.svelte';
  import SetTheTable from './SetTheTable.svelte';

  const { notes }: { notes: AdventureScene } = $props();
  const told = (text = ''): string => filled(text, { hero: '(the hero)', them: 'the enemy' });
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
{@render words(
  'You could add',
  (notes.memories ?? []).map((each) => [conditionOf(each), told(each.text)]),
)}
<SetTheTable cues={notes.cues} />
{@render buttons('When the time comes', ['later'])}
{@render buttons('When it goes quiet, or someone misses', ['soft', 'hard', 'temptation'])}
{@render words(
  'They might say',
  notes.tries.map(({ say, then }) => [`“${say}”`, then]),
)}
{#if notes.steps?.length}
  <h3>Problems to put to them</h3>
  {#each notes.steps as step, index (index)}
    {#if step.ask ?? step.tries.length > 0}
      <details>
        <summary>{told(step.ask) || 'Things to try'}</summary>
        <ul class="stack tight">
          {#each step.tries as each, at (at)}
            <li>
              <b>{conditionOf(each)} “{each.say}”</b>
              {told(each.works)}
              {#if each.miss}<span class="muted">On a miss: {told(each.miss)}</span>{/if}
            </li>
          {/each}
          {#if step.done}<li><b>Then:</b> {told(step.done)}</li>{/if}
        </ul>
      </details>
    {:else}<p><b>{conditionOf(step) || 'Then:'}</b> {told(step.done)}</p>{/if}
  {/each}
{/if}
{@render words('If the countdown fills', [['', told(notes.late)]])}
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
