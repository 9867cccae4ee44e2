<script lang="ts">
  import { untrack } from 'svelte';
  import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
  import type { Cue } from '@cantina/shared/table/adventure.ts';
  import { bound } from '../../forms/bound.ts';
  import * as ask from '../../forms/fields.ts';
  import Form from '../../forms/Form.svelte';
  import { useTable } from '../../table/context.svelte.ts';
  import { useDraft } from '../../table/drafts.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { CueForms, type Written } from './cue-forms.ts';

  interface Props {
    /** The one to change. Without it, one is made: of this `sort`, or of one that the MC picks. */
    cue: Cue | undefined;
    sort: string | undefined;
    ondone: (cue: Cue) => void;
    onclose: () => void;
  }

  const { cue, sort, ondone, onclose }: Props = $props();
  const context = useTable();
  const forms = new CueForms(rulesetFor(context.view.table.ruleset), context.view.table);
  const first = untrack(() => (cue ? forms.written(cue) : sort ? forms.starter(sort) : null));
  const draft = useDraft<{ written: Written | null; later: boolean }>(
    untrack(() => `cue.${cue ? JSON.stringify(cue) : (sort ?? 'new')}`),
    { written: first, later: untrack(() => cue?.kind === 'later') },
  );
  const { written, later } = $derived(draft.value);
  const made = $derived(written && forms.read(written));
  const waits = $derived(made?.cue?.kind === 'place' && made.cue.intent.type !== 'show-picture');
  let tried = $state(false);

  function done(event: SubmitEvent): void {
    event.preventDefault();
    tried = true;
    if (!made?.cue) return;
    const finished: Cue = later && made.cue.kind === 'place' ? { ...made.cue, kind: 'later' } : made.cue;
    draft.discard();
    ondone(finished);
  }

  // prettier-ignore
  const icons: Record<string, string> = {
    threat: 'clankers', foes: 'clankers', ambush: 'clankers', reinforcements: 'clankers', fight: 'battle', npc: 'npc',
    ship: 'ship', soft: 'coming', temptation: 'tempted', rest: 'rest', 'first-aid': 'heal', 'the-end': 'finish',
    countdown: 'clock', treasure: 'treasure',
  };
  const id = $props.id();
</script>

<Dialog
  title={cue?.label ?? forms.memberOf(written?.kind)?.name ?? 'What could happen?'}
  icon={icons[String(written?.kind)] ?? 'zap'}
  {onclose}
  actions={written ? actions : undefined}
>
  {#if written}
    <form {id} class="stack" onsubmit={done}>
      <Form
        fields={[
          forms.fields(bound(written, (next) => (draft.value.written = next))),
          waits &&
            ask.toggle(
              'Wait until I say so',
              bound(later, (on) => (draft.value.later = on)),
              'It is not there when the scene opens',
            ),
        ]}
      />
      {#if tried && made?.problem}<p
          class="panel bad"
          role="alert"
          {@attach (words) => words.scrollIntoView({ block: 'nearest' })}
        >
          {made.problem}
        </p>{/if}
    </form>
  {:else}
    {#each forms.sorts as { id, name } (id)}
      <Choice
        label={name}
        icon={icons[id] ?? 'zap'}
        onclick={() => (draft.value.written = forms.starter(id))}
      />
    {:else}
      <p>This game’s trouble comes from its own battles, which you set up with the tools on the desk.</p>
    {/each}
  {/if}
</Dialog>

{#snippet actions()}
  {#if !first}<button onclick={() => draft.discard()}>Something else</button>{/if}
  <button class="primary" form={id}>{cue ? 'Done' : 'Add to the scene'}</button>
{/snippet}
